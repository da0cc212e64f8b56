// The City's things that are not people.
import { counted, nameOf } from '../../engine/items/item.ts';
import { destroy, give, roomFor, takeAt } from '../../engine/items/ledger.ts';
import { matchOf } from '../../engine/modes/match-of.ts';
import type { Estate, Seat } from '../../engine/modes/mode.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { open } from '../../engine/props/uses.ts';
import { noteDeed, timesDone } from '../../engine/quests/deeds.ts';
import type { Stack } from '../../engine/state/stack.ts';
import type { Meeting, Offer, Page, Script } from '../../engine/village/script.ts';
import { speaking } from '../base/props.ts';
import { LETTERS } from './gardens.ts';
import { estateAt } from './rules/layout.ts';
import type { CityState } from './rules/state.ts';

const CHEST_SLOTS = 60;

export const seatOf = ({ stage, hero }: Meeting): Seat | undefined => matchOf(stage)?.seats.get(hero.id);

/** The house whose sign or chest the hero is looking at. */
function estateOf({ stage, hero }: Meeting): Estate | undefined {
  const city = matchOf<CityState>(stage);
  const prop = stage.props.within(hero, 1).find(({ id }) => id === hero.talk?.with);
  return city && prop && estateAt(city, stage, prop);
}

function lineFor({ stage }: Meeting, verb: string, stack: Stack, index: number): Offer {
  const label = `${verb} ${counted(nameOf(stage.content, stack), stack.count)}`;
  return { id: `${verb.toLowerCase()}-${index}-${stack.item}`, label, shows: stack.item };
}

function takings(meeting: Meeting, stacks: Stack[]): Offer[] {
  const { stage, hero } = meeting;
  return stacks.map((stack, index) => ({
    ...lineFor(meeting, 'Take', stack, index),
    disabled: roomFor(stage, hero, stack.item) < stack.count ? 'You have no room for it.' : undefined,
    spent: 'Taken.',
    act: () => give(stage, hero, stacks.splice(index, 1)[0]!),
  }));
}

function chestPage(meeting: Meeting, topic: string): Page {
  const { stage, hero } = meeting;
  const estate = estateOf(meeting);
  if (!estate || estate !== seatOf(meeting)?.estate)
    return { lines: [`It opens only for ${estate?.owner ?? 'its owner'}.`] };
  const { chest } = estate.plot;
  if (topic !== 'store') {
    const lines = [`${chest.length} of ${CHEST_SLOTS} places are taken. All your characters share it.`];
    return { lines, offers: [{ id: 'store', label: 'Put things in', then: 'store' }, ...takings(meeting, chest)] };
  }
  const offers = hero.bag.map((stack, index): Offer => ({
    ...lineFor(meeting, 'Store', stack, index),
    disabled: chest.length >= CHEST_SLOTS ? 'The chest is full.' : undefined,
    spent: 'Stored.',
    act: () => void chest.push(takeAt(stage, hero, index)),
  }));
  return {
    lines: ['Nobody else can open it.'],
    offers: [{ id: 'back', label: 'Take things out', then: 'take' }, ...offers],
  };
}

export function parcelsPage(meeting: Meeting, topic: string): Page {
  const parcels = seatOf(meeting)?.parcels ?? [];
  if (parcels.length === 0)
    return {
      lines: ['Nothing waits for you. Prizes that do not fit your bag come here, and so does what you leave lying.'],
    };
  if (topic !== 'discard') {
    const offers = [...takings(meeting, parcels), { id: 'discard', label: 'Throw things away', then: 'discard' }];
    return { lines: ['These have your name on them.'], offers };
  }
  const offers = parcels.map((stack, index): Offer => ({
    ...lineFor(meeting, 'Discard', stack, index),
    asks: 'It will be gone for good.',
    spent: 'Discarded.',
    act: () => destroy(meeting.stage, parcels.splice(index, 1), 'discarded'),
  }));
  return {
    lines: ['What you discard is gone for good.'],
    offers: [{ id: 'back', label: 'Keep the rest', then: 'parcels' }, ...offers],
  };
}

const PORTALS = [
  ['casual', 'Casual', 'The adventure together, with your own hero. Join at any time, and keep what you find.'],
  ['groups', 'Groups', 'Five floors for two to five heroes, with bosses that nobody beats alone.'],
  ['tribes', 'Tribes', 'Gather, fortify your village, and keep your chief alive the longest.'],
  [
    'free-for-all',
    'Free for all',
    'All start with nothing, and the world closes in. Whoever outlasts other people keeps what they carry.',
  ],
] as const;

function portalScript([mode, name, text]: (typeof PORTALS)[number]): Script {
  return {
    id: `${mode}-portal`,
    title: name,
    page(meeting) {
      const seat = seatOf(meeting);
      const act = (): void => void (seat!.boundFor = { mode });
      const disabled = seat ? undefined : 'It opens only online.';
      return { lines: [text], offers: [{ id: 'enter', label: 'Step through', disabled, act, then: null }] };
    },
  };
}

export const CITY_SCRIPTS: readonly Script[] = [
  { id: 'plot-chest', title: 'Chest', page: chestPage },
  { id: 'postbox', title: 'Postbox', page: parcelsPage },
  {
    id: 'plot-sign',
    title: 'Sign',
    page(meeting) {
      const estate = estateOf(meeting);
      if (!estate) return { lines: ['To let. Until then, mind the flowers.'] };
      const isHome = estate === seatOf(meeting)?.estate;
      return {
        lines: [
          isHome
            ? 'Your plot. What you build here lasts, and others can visit it.'
            : `${estate.owner} lives here. Visitors are welcome.`,
        ],
      };
    },
  },
  ...PORTALS.map(portalScript),
];

function letter(sign: string): PropKind {
  const [id, name] = [`letter-${sign}`, `Letter ${sign.toUpperCase()}`];
  return {
    id,
    name,
    text: "It blew off the City's sign, and keeps blowing back here.",
    verb: () => 'Copy',
    promptsOnlyIfUsable: true,
    objection: (_stage, hero) => (timesDone(hero, `copy:${id}`) > 0 ? 'You have copied this one.' : undefined),
    use(stage, hero) {
      noteDeed(hero, `copy:${id}`);
      stage.cue('pick', hero);
      stage.tell(hero, `You copy the ${name}.`, 'good');
    },
  };
}

export const CITY_PROPS: readonly PropKind[] = [
  speaking('plot-chest', 'Chest', 'Open', "Keeps things for all of an account's characters."),
  speaking('postbox', 'Postbox', 'Open', 'Holds prizes that did not fit, and what you left lying.'),
  ...PORTALS.map(([mode, name, text]) => speaking(`${mode}-portal`, name, 'Enter', text)),
  ...LETTERS.map(letter),
  {
    id: 'house-door',
    name: 'Door',
    text: 'A door that a hero has built.',
    isSolid: (door) => !door.open,
    verb: (door) => (door.open ? undefined : 'Open'),
    use: open,
  },
];

import { seconds } from '../../../../core/time.ts';
import { capital } from '../../../../core/words.ts';
import { merged, type Chapter } from '../../engine/content/chapter.ts';
import type { Harvest } from '../../engine/crafts/gathering.ts';
import { present } from '../../engine/items/gear.ts';
import { counted } from '../../engine/items/item.ts';
import { destroy, takeWorn } from '../../engine/items/ledger.ts';
import { chance, gear, some } from '../../engine/items/loot.ts';
import { matchOf } from '../../engine/modes/match-of.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import type { Tribe } from '../../engine/tribes/tribe.ts';
import type { Meeting, Offer, Page, Script } from '../../engine/village/script.ts';
import { muster } from '../contests/muster.ts';
import { FIRE } from '../tribes/tribes.ts';
import { FORTS } from './forts.ts';
import { suppliesFor, upgradesFor, type Arms } from './rules/armoury.ts';
import { chiefOf } from './rules/founding.ts';
import { MUSTER, TRIBE_IDS, isInHomeland, type TribeId } from './rules/layout.ts';
import { membersOf, villageOf, type Command, type TribesState } from './rules/state.ts';
import { HOMELANDS, ISLE_CHEST, WAR_CHEST, warLands } from './war-lands.ts';

const chop = { verb: 'Chop', cue: 'chop', tool: 'axe', ticks: 14, leaves: 'dead-tree', regrows: seconds(30) } as const;
const mine = { ...chop, verb: 'Mine', cue: 'mine', tool: 'pickaxe', leaves: 'spent-vein' } as const;

/** All of it grows back. Everyone has the plain tools, and a tribe's better one yields double. */
const HARVESTS: readonly Harvest[] = [
  ...TRIBE_IDS.map((tribe) => ({ ...chop, id: HOMELANDS[tribe].tree, gives: [some('wood')] })),
  { ...mine, id: 'ore-rock', gives: [some('ore')] },
  // The isle's gold is the same for all.
  { ...mine, id: 'gold-vein', tool: undefined, gives: [some('gold')] },
];

function sale({ stage, hero }: Meeting, { item, price, comesWith, count = 1 }: Arms & { count?: number }): Offer {
  const { name, text, slot, damage } = stage.content.items.get(item);
  if (!slot) return { id: item, label: counted(name, count), detail: text, price, gives: [{ item, count }] };
  const { weapon } = stage.content.classes.get(hero.class);
  const act = (): void => {
    if (hero.worn[slot]) destroy(stage, [takeWorn(stage, hero, slot)], 'traded in');
    present(stage, hero, { item, count: 1 }, 'chief');
    if (comesWith) present(stage, hero, comesWith, 'chief');
  };
  const label = name.replace('sword', weapon.toLowerCase());
  return { id: item, label, detail: damage ? `Damage ${damage}. ${text}` : text, shows: item, price, act };
}

function chiefsPage(meeting: Meeting, topic: string): Page {
  const match = matchOf<TribesState>(meeting.stage)!;
  const village = villageOf(match, meeting.hero);
  if (topic !== 'bots') {
    const wares = [...upgradesFor(meeting.stage.content, meeting.hero), ...suppliesFor(meeting.hero)];
    const hasBots = membersOf(match, village).some(({ id }) => match.seats.get(id)!.kind === 'bot');
    const orders = hasBots ? [{ id: 'bots', label: 'Give the bots orders', then: 'bots' }] : [];
    return {
      lines: ['While I live, you rise again. Walls or weapons: spend as you think best.'],
      offers: [...wares.map((arms) => sale(meeting, arms)), ...orders],
    };
  }
  const order = (command: Command, label: string): Offer => ({
    id: command,
    label,
    disabled: village.command === command ? 'That is the order now.' : undefined,
    act: () => void (village.command = command),
    then: null,
  });
  const foes = match.state.villages.filter((other) => other !== village && !other.isOut);
  return {
    lines: ['What shall they do in the war?'],
    offers: [
      ...foes.map(({ tribe }) => order(tribe, `All attack the ${capital(tribe)} tribe`)),
      order('defend', 'All defend and build'),
      order('free', 'As they see fit'),
    ],
  };
}

function banner(tribe: TribeId): PropKind {
  return {
    id: `${tribe}-banner`,
    name: `${capital(tribe)} banner`,
    text: 'Touch it to ask for a place in this tribe.',
    verb: () => 'Choose',
    use(stage, hero) {
      matchOf<TribesState>(stage)!.state.wishes[hero.id] = tribe;
      stage.cue('equip', hero);
      stage.tell(hero, GAINS[stage.content.classes.get(hero.class).joinsNoTribe ? 'none' : tribe]);
    },
  };
}

const GAINS = {
  fire: "Fire: 10 more health, double ore, and a touch that burns your rivals' woods.",
  water: 'Water: 10 more mana, a spell, an amulet, a laden skiff, and a touch that freezes the sea.',
  earth: 'Earth: double wood, a bigger bag, an amulet, and a touch that heals.',
  none: 'A Scout joins no tribe: you are hired, and paid with an amulet.',
} as const;

const rules: Script = {
  id: 'tribes-rules',
  title: 'Tribes',
  page: () => ({
    lines: [
      'Gather wood and ore, and spend them on the walls, gates and towers of your village, or on arms from your chief. When the tide goes out, it is war. The last chief alive wins.',
      'A Scout, such as any guest, joins no tribe, but fights for one as a hired sword, for the same prize.',
    ],
    offers: [{ id: 'understood', label: 'Understood', then: null }],
  }),
};

/** At home, interacting with a tree chops it: a tribe never burns its own wood. */
const RAIDING_FIRE: Tribe = {
  ...FIRE,
  utility: {
    ...FIRE.utility,
    lesson: "Face a tree of a rival's and interact to burn it. Then step back.",
    interactionAt: (stage, hero, at) =>
      isInHomeland('fire', at) ? undefined : FIRE.utility.interactionAt(stage, hero, at),
  },
};

const KIT = { level: 4, items: ['iron-weapon', 'map', 'axe', 'pickaxe'].map((item) => ({ item, count: 1 })) };

export const TRIBES_MODE_CHAPTER: Chapter = merged(FORTS, {
  harvests: HARVESTS,
  tribes: [RAIDING_FIRE],
  loot: [
    {
      id: WAR_CHEST,
      name: 'the chests of the War Lands',
      rolls: [
        gear('armor', { fitting: 1 }),
        some('apple', 2),
        chance(0.5, some('ore', 3, 6)),
        chance(0.25, some('smash')),
      ],
    },
    { id: ISLE_CHEST, name: 'the chest on the Gold isle', rolls: [some('gold', 4), some('haste')] },
  ],
  props: TRIBE_IDS.map(banner),
  scripts: [
    rules,
    ...TRIBE_IDS.map((tribe) => ({ id: chiefOf(tribe), title: `${capital(tribe)} chief`, page: chiefsPage })),
  ],
  places: [
    muster(MUSTER, 'War Camp', KIT, [
      { kind: 'sign', holds: rules.id, x: 0, y: 5 },
      ...TRIBE_IDS.map((tribe, at) => ({ kind: `${tribe}-banner`, x: 3 * (at - 1), y: -3 })),
    ]),
    warLands,
  ],
});

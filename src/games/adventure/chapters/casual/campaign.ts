// Casual's campaign: the adventure's worlds in one order, cut into levels.
import { compose } from '../../engine/content/compose.ts';
import type { Content } from '../../engine/content/content.ts';
import type { Place } from '../../engine/maps/place.ts';
import { matchOf } from '../../engine/modes/match-of.ts';
import { MAIN_STORY, RING_WOKEN } from '../base/journey.ts';
import { fitFor } from '../co-op/fitness.ts';
import { coOpProps } from '../co-op/props.ts';
import { JAR } from '../desert/burdens.ts';
import { FLOORS } from '../dungeons/dungeons.ts';
import { rulerOf } from '../tribes/standing.ts';
import { TRIBES } from '../tribes/tribes.ts';
import { JOURNEY } from '../whole.ts';
import type { Campaign, CasualState, Level } from './rules/campaign.ts';

const floorsOf = (dungeon: string): Place[] => FLOORS.filter(({ id, partOf }) => (partOf ?? id) === dungeon);
const delve = (dungeon: string): Level[] => floorsOf(dungeon).map(({ id }) => ({ place: id, until: [`clear:${id}`] }));
const bossesOf = (dungeon: string): string[] => floorsOf(dungeon).map(({ floor }) => `beat:${floor!.boss}`);
const outland = (place: string, resumesWith: string[]): Level => ({ place, until: [`finish:${place}`], resumesWith });

/** To the chief, through the dungeon, and back for the key. A rival, whom the chief will not see, goes straight down. */
function realm(place: string, resumesWith: string[], provides?: string[]): Level[] {
  const tribe = TRIBES.find((candidate) => candidate.realm === place)!;
  return [
    { place, until: [`talk:${rulerOf(tribe)}`, `enter:${tribe.dungeon}`], resumesWith, provides },
    ...delve(tribe.dungeon),
    { place, via: `from-${tribe.dungeon}`, until: [`finish:${place}`], provides },
  ];
}

const LEVELS: readonly Level[] = [
  { place: 'hills', until: ['talk:chief'] },
  ...delve('barrow'),
  { place: 'hills', via: 'from-barrow', until: ['finish:hills'], provides: ['barrow-seal'] },
  ...realm('desert', [RING_WOKEN, ...bossesOf('barrow')]),
  ...realm('ocean', bossesOf('volcano'), ['boat']),
  outland('aether', bossesOf('glacier')),
  ...realm('jungle', ['beat:question-mark']),
  outland('rainbow', bossesOf('cave')),
  outland('void', ['beat:arena']),
];

/** The ring's portals open in the campaign's order, and ask for no keys. */
const gated = ({ places }: Content): Place[] =>
  places.all
    .filter(({ portal }) => portal?.seat !== undefined)
    .map((place): Place => {
      const first = LEVELS.findIndex((level) => level.place === place.id);
      return {
        ...place,
        barred(_hero, stage) {
          const { level, next } = matchOf<CasualState>(stage)!.state;
          return first <= (next?.level ?? level) ? undefined : 'It sleeps until the party has come this far.';
        },
      };
    });

const DUNGEON = '(barrow|volcano|glacier|cave)';
const SHARED = [
  'talk:(guard|chief|.*-trader|.*-ruler)$',
  'choose:guard:fee',
  'unlock:iron-key',
  'light:(?!beacon)',
  `(enter|clear):${DUNGEON}(-.)?$`,
  'finish:(?!city|intro|underwater)',
  `(admit|beat|turn):|${RING_WOKEN}`,
];
/** Steps that each hero takes, or may skip. */
const OWN = ['choose:(elder:seal|drowned-o|oracle-)', 'talk:(pearl-diver|gate-parrot)', 'enter:void', 'read:ending'];
const anyOf = (starts: string[]): RegExp => new RegExp(`^(${starts.join('|')})`);

const KEYS = TRIBES.map(({ id }) => `${id}-key`);

const content = compose([...JOURNEY, (before) => ({ props: coOpProps(before), places: gated(before) })]);

export const CAMPAIGN: Campaign = {
  content,
  levels: LEVELS,
  quests: content.quests.all
    .filter(
      ({ id, story, giver, place }) =>
        story && (!giver || KEYS.includes(id)) && LEVELS.some((level) => level.place === place),
    )
    .map(({ id }) => id),
  thread: { quest: MAIN_STORY, after: RING_WOKEN },
  shared: anyOf(SHARED),
  passing: {
    deeds: anyOf([...SHARED, ...OWN]),
    items: [...KEYS, 'iron-key', 'silver-key', 'gold-key', 'barrow-seal', 'aether-seal', JAR, 'drowned-o'],
  },
  fitFor: (hero) => fitFor(content, hero),
  prize: (levels) => [
    { item: 'coin', count: 100 + 50 * levels },
    { item: 'void-gem', count: Math.ceil(levels / 2) },
    { item: 'diamond', count: Math.ceil(levels / 5) },
  ],
};

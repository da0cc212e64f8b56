// What is carried or led across the Desert: a jar of water, a living coal and a camel.
import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { afflict, cure, suffers, type Condition } from '../../engine/combat/conditions.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import { fleeWithin, stepToward, wait } from '../../engine/creatures/behaviours.ts';
import type { Behaviour } from '../../engine/creatures/breed.ts';
import { restore } from '../../engine/hero/vitals.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { noteDeed, timesDone } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { isWet } from '../../engine/terrain/footing.ts';
import type { Script } from '../../engine/village/script.ts';
import { villager } from '../../engine/village/villager.ts';
import { landmark, nearestTile } from '../../engine/world/nearby.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { tool } from '../base/items/kinds.ts';
import { speaking } from '../base/props.ts';

export const JAR = 'water-jar';
export const COAL = 'coal-bearing';
export const HEARTH_LIT = 'light:hearth';
export const CAMEL_HOME = 'home:camel';
export const CAMEL_LED = 'choose:camel:lead';

const coal: Condition = {
  id: COAL,
  name: 'Carrying a coal',
  text: 'A coal of the First Flame lives for 30 seconds, and water puts it out.',
  ticks: seconds(30),
  comesFrom: 'The First Flame, in the crater of the Desert',
  gauge: 'Coal',
  cue: 'burn',
  hooks: { stepped: (self, stage) => isWet(stage.groundAt(self)) && cure(stage, self, COAL) },
  ended(stage, bearer) {
    if (bearer.role !== 'hero' || timesDone(bearer, HEARTH_LIT) > 0) return;
    stage.cue('fizzle', bearer);
    stage.tell(bearer, 'The coal has gone out.', 'bad');
  },
};

const FULL_JAR = { item: JAR, count: 1 };

const well: Script = {
  id: 'singing-well',
  title: 'Singing Well',
  wares: [{ gives: FULL_JAR, price: [] }],
  page: () => ({
    lines: ['It hums, having lost the words. Jars stand beside it, for guests of the Fire tribe.'],
    offers: [
      { id: 'fill', label: 'Fill a jar', quest: 'the-kept-fire', gives: [FULL_JAR], then: null },
      {
        id: 'drink',
        label: 'Drink, and be healed',
        act: ({ stage, hero }) => restore(stage, hero, 'health'),
        then: null,
      },
    ],
  }),
};

const PROPS: readonly PropKind[] = [
  speaking(well.id, well.title, 'Draw from', 'The only water in the dunes that is really there.'),
  {
    id: 'first-flame',
    name: 'First Flame',
    text: 'Burns on the rim of the crater. A coal of it lives for half a minute.',
    verb: () => 'Take a coal from',
    use: (stage, hero) => afflict(stage, hero, COAL),
  },
  {
    id: 'hearth',
    name: 'Great Hearth',
    text: 'The heart of Emberwell. Only a coal of the First Flame will light it.',
    verb: () => 'Kindle',
    objection: (_stage, hero) => (suffers(hero, COAL) ? undefined : 'It takes a coal of the First Flame.'),
    use(stage, hero, hearth) {
      hearth.open = true;
      noteDeed(hero, HEARTH_LIT);
      cure(stage, hero, COAL);
      stage.cue('burn', hearth);
    },
  },
];

const isLeading = (hero: Hero): boolean => timesDone(hero, CAMEL_LED) > 0 && timesDone(hero, CAMEL_HOME) === 0;

/** She keeps a tile's distance, so that she never shuts a hero in. */
const follows: Behaviour = (turn) => {
  const leader = turn.stage.heroes.find(isLeading);
  if (!leader) return false;
  const isMoving = stepsBetween(turn.self, leader) > 3 && stepToward(turn, leader);
  return isMoving || fleeWithin(1)({ ...turn, foe: leader }) || wait(turn);
};

const camel = villager(
  {
    id: 'camel',
    name: 'Camel',
    text: "Her name is Ampersand. She waits by the Caravaneer's lost wagons.",
    says: ({ hero }) => [timesDone(hero, CAMEL_LED) > 0 ? 'She chews at you, fondly.' : 'Her halter says: Ampersand.'],
    once: [{ id: 'lead', label: 'Lead her to the camp', quest: 'ampersand', then: null }],
    behaviours: [follows],
  },
  'desert',
);

/** A camel that is left behind or in the way finds her leader by herself, and stays once she sees the camp. */
export function leadCamel(stage: Stage, hero: Hero): void {
  const beast = isLeading(hero) && !hero.fate && stage.zone.creatures.find(({ breed }) => breed === 'camel');
  if (!beast) return;
  const stable = landmark(stage, 'stable')!;
  const isHome = stepsBetween(hero, stable) <= 8;
  const steps = stepsBetween(beast, hero);
  if (isHome || steps > 12 || steps === 1) {
    const isRoom = (at: typeof stable): boolean => stepsBetween(at, hero) >= 3 && stage.isFree(at, 'walks');
    stage.place(beast, nearestTile(stage, isHome ? stable : hero, isRoom));
  }
  if (isHome) for (const each of stage.heroes.filter(isLeading)) noteDeed(each, CAMEL_HOME);
}

export const BURDENS: Chapter = {
  conditions: [coal],
  props: PROPS,
  scripts: [well],
  items: [tool(JAR, 'Jar of water', 'From the Singing Well. No guest comes to Emberwell without one.')],
  folk: [{ ...camel, breed: { ...camel.breed, pace: 5 } }],
};

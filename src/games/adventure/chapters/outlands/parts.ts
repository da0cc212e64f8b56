import type { Price } from '../../../../core/game.ts';
import { seconds } from '../../../../core/time.ts';
import type { Harvest } from '../../engine/crafts/gathering.ts';
import type { Breed, Move } from '../../engine/creatures/breed.ts';
import { strikeAll, type Timing } from '../../engine/creatures/moves.ts';
import { present } from '../../engine/items/gear.ts';
import { chance, gear, some, type LootTable, type Roll } from '../../engine/items/loot.ts';
import { ARRIVAL } from '../../engine/maps/place.ts';
import type { Site } from '../../engine/maps/site.ts';
import { stamp, type Key, type Mark } from '../../engine/maps/stamp.ts';
import type { Find } from '../../engine/maps/wildlife.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import { ever, type Step } from '../../engine/quests/quest.ts';
import type { Meeting, Script } from '../../engine/village/script.ts';
import { ware } from '../../engine/village/shop.ts';
import { CHOP, MINE } from '../base/land.ts';
import { LESSONS } from '../crafts/masteries.ts';

// The words that the Aether, the Rainbow and the Void are all written with.

export const sign = (holds: string): Mark => ({ prop: { kind: 'sign', holds } });

/** Makes the sites of one world. In their maps `.` is its ground, `H` a halo, `p` a pot, and `P` the way home. */
export function sitesOn(ground: string, shared: Key): (id: string, name: string, map: string, key?: Key) => Site {
  const common: Key = {
    '.': {},
    H: { prop: { kind: 'halo' } },
    '@': { prop: { kind: 'halo' }, landmark: ARRIVAL },
    P: { prop: { kind: 'portal', holds: 'hills' } },
    p: { prop: { kind: 'pot', holds: 'pot' } },
    ...shared,
  };
  return (id, name, map, key) => ({
    id,
    name,
    isHaven: /[@H]/.test(map),
    stamp: stamp(map, { ...common, ...key }, ground),
  });
}

export function hoard(id: string, name: string, ...treasures: Roll[]): LootTable {
  const rolls = [gear('any', { rarity: 0.5, fitting: 1 }), some('coin', 10, 16), chance(0.4, some('health-flask-2'))];
  return { id, name, rolls: [...treasures, ...rolls] };
}

export const pots = (weight: number, ...on: string[]): Find => ({
  prop: 'pot',
  holds: 'pot',
  count: [1, 2],
  weight,
  on,
});

export function openChest(holds: string, text: string): Step {
  return { text, goal: ever(`loot:${holds}`), target: { prop: 'chest', holds } };
}

export function vein(id: string, ...gives: Roll[]): Harvest {
  return {
    id,
    gives,
    verb: 'Mine',
    cue: 'mine',
    tool: 'pickaxe',
    ticks: 16,
    leaves: 'spent-vein',
    regrows: seconds(8 * 60),
  };
}

/** Trees that an axe fells for a stick, and rocks that a pickaxe breaks for ore. */
export function worked(trees: readonly string[], rocks: readonly string[]): Harvest[] {
  return [
    ...trees.map((id) => ({ ...CHOP, id, gives: [some('stick')], leaves: 'none' })),
    ...rocks.map((id) => ({ ...MINE, id, gives: [some('ore')] })),
  ];
}

export const SUPPLIES = [
  ware('1 health-flask-2', '45 coin'),
  ware('1 mana-flask-2', '45 coin'),
  ware('1 revive', '99 coin'),
  ware('1 pickaxe', '25 coin'),
  ware('1 repair-hammer', '40 coin'),
  ware('5 charge', '10 coin'),
  ware('10 arrow', '25 coin'),
  ...LESSONS,
];

/** A question with one right answer, which pays once. A wrong one is only remarked on. */
export function riddle(
  id: string,
  title: string,
  question: string,
  answers: readonly string[],
  right: string,
  prize: Price,
): Script {
  // An offer's `gives` is shown beside it, which would tell the answer.
  const grant = ({ stage, hero }: Meeting): void => {
    present(stage, hero, prize, `trade:${id}`);
    stage.cue('quest', hero);
  };
  return {
    id,
    title,
    wares: [{ gives: prize, price: [] }],
    page: ({ hero }, topic) =>
      timesDone(hero, `choose:${id}:${right}`) > 0
        ? { lines: [`"${right}." It has nothing more to ask.`] }
        : {
            lines: topic === 'wrong' ? ['No. Think again.', question] : [question],
            offers: answers.map((label) => ({
              id: label,
              label,
              ...(label === right ? { act: grant } : { then: 'wrong' }),
            })),
          },
  };
}

/** What the wild creatures of one world share: each may drop its `scrap`, and a gold one drops its `prize`. */
export function native(scrap: Roll, prize: Roll): Pick<Breed, 'side' | 'gait' | 'drops' | 'eliteDrops'> {
  const drops = [some('coin', 1, 3), chance(0.15, some('heart')), chance(0.25, some('mana')), scrap];
  return { side: 'wild', gait: 'walks', drops, eliteDrops: [prize, some('gold')] };
}

/** A blow on any tiles. */
export function smite(timing: Timing, tiles: Move['tiles']): Move {
  return {
    ...timing,
    isSpell: true,
    tiles,
    release: (turn, marked) => strikeAll(turn, marked, turn.breed.damage, timing.inflicts),
  };
}

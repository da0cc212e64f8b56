// What the three chiefs' fights share.
import { inBox, type Point } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { capital } from '../../../../../core/words.ts';
import type { Boss, Fight } from '../../../engine/bosses/boss.ts';
import { enterPhase, floorWhere, summoned } from '../../../engine/bosses/fight.ts';
import type { Breed } from '../../../engine/creatures/breed.ts';
import { fullHealth } from '../../../engine/creatures/life.ts';
import { present } from '../../../engine/items/gear.ts';
import { accessories, some } from '../../../engine/items/loot.ts';
import type { Creature } from '../../../engine/state/actor.ts';
import type { Tribe } from '../../../engine/tribes/tribe.ts';
import { lateAether, spoils } from '../../arenas/spoils.ts';
import { DANGER } from '../../base/journey.ts';
import { bossOf, hasKey } from '../standing.ts';

export function chiefBreed(
  tribe: Tribe,
  plan: Pick<Breed, 'health' | 'damage' | 'behaviours'> & Partial<Breed>,
): Breed {
  return {
    id: bossOf(tribe),
    name: `${capital(tribe.id)} Chief`,
    text: `Leads the ${tribe.name}.`,
    side: 'wild',
    pace: 10,
    gait: 'walks',
    boss: true,
    unique: true,
    immune: ['stunned', 'frozen'],
    experience: 0,
    drops: [],
    ...plan,
  };
}

/** A chief's breed has the id of his fight. */
export function chiefIn(fight: Fight): Creature | undefined {
  return summoned(fight, fight.boss.id)[0];
}

function left(fight: Fight): number {
  return (chiefIn(fight)?.health ?? 0) / fullHealth(fight.stage.content.breeds.get(fight.boss.id), false);
}

export function spot({ x, y }: Point): Point {
  return { x, y };
}

/** The four tiles that lie some way in from the corners, clockwise from the top left. */
export function posts({ bout: { box } }: Fight, across: number, down: number): Point[] {
  const [west, east] = [box.x + across, box.x + box.width - 1 - across];
  const [north, south] = [box.y + down, box.y + box.height - 1 - down];
  return [
    { x: west, y: north },
    { x: east, y: north },
    { x: east, y: south },
    { x: west, y: south },
  ];
}

export function squareAround(fight: Fight, centre: Point, reach: number): Point[] {
  const box = { x: centre.x - reach, y: centre.y - reach, width: 2 * reach + 1, height: 2 * reach + 1 };
  return floorWhere(fight, ({ x, y }) => inBox(box, x, y));
}

/** True once in each period, `offset` seconds into it. */
export function every({ stage, bout }: Fight, period: number, offset = 0): boolean {
  const age = stage.tick - bout.since;
  return age > 0 && age % seconds(period) === seconds(offset);
}

type Own = Pick<
  Boss,
  'epithet' | 'text' | 'hint' | 'cast' | 'phases' | 'arena' | 'begin' | 'fell' | 'show' | 'memory' | 'aim'
>;

/** A fight in equal phases. Each hero who wins it without the key is handed one. */
export function duel(tribe: Tribe, own: Own & { turn(fight: Fight, chief: Creature): void }): Boss {
  return {
    id: bossOf(tribe),
    name: `${capital(tribe.id)} Chief`,
    danger: DANGER.firstRealm,
    rewards: spoils(
      lateAether('shield'),
      some('aether-gem', 2, 3),
      some(`${tribe.id}-essence`, 3, 5),
      ...accessories(tribe.id, 0.25, 2),
    ),
    experience: 50,
    left,
    isWon: (fight) => !chiefIn(fight),
    aim: (fight) => chiefIn(fight) && spot(chiefIn(fight)!),
    advance(fight) {
      const phase = Math.floor((1 - left(fight)) * own.phases.length);
      if (phase > fight.bout.phase) enterPhase(fight, phase);
      own.turn(fight, chiefIn(fight)!);
    },
    end({ stage, bout }, isWon) {
      for (const hero of stage.heroes) {
        if (isWon && bout.party.includes(hero.id) && !hasKey(hero, tribe))
          present(stage, hero, { item: `${tribe.id}-key`, count: 1 }, `boss:${bout.boss}`);
      }
    },
    ...own,
  };
}

import type { Price } from '../../../../core/game.ts';
import { shuffled } from '../../../../core/random.ts';
import type { FloorPlan, Stock } from '../../engine/dungeon/floor-plan.ts';
import { createFloor } from '../../engine/dungeon/level-factory.ts';
import { rosterAt } from '../../engine/dungeon/packs.ts';
import { advanceRooms } from '../../engine/dungeon/room-life.ts';
import { REWARD, WARE } from '../../engine/dungeon/rooms.ts';
import { openWayOn } from '../../engine/dungeon/stairs.ts';
import type { Haunt } from '../../engine/maps/haunt.ts';
import type { Place } from '../../engine/maps/place.ts';

/** What a floor's rewards and shop are drawn from. */
export interface Supplies {
  readonly rewards: readonly Price[];
  /** Every shop has these. */
  readonly staples: readonly Stock[];
  /** These fill it up. */
  readonly rarities: readonly Stock[];
}

const WARES = 6;

export function drawnFrom({ rewards, staples, rarities }: Supplies): Pick<FloorPlan, 'rewards' | 'stock'> {
  return {
    rewards: (random) => shuffled(random, rewards).slice(0, 2),
    stock: (random) => [...staples, ...shuffled(random, rarities)].slice(0, WARES),
  };
}

export function hauntOfFloor(where: string, { theme, depth, boss, chests }: FloorPlan, supplies: Supplies): Haunt {
  const foes = rosterAt(theme, depth).denizens.map(({ breed }) => breed);
  const marks = [
    { boss },
    ...[...foes, 'doorkeeper', 'pedlar', 'warden'].map((creature) => ({ creature })),
    ...Object.values(chests).map((holds) => ({ prop: { kind: 'chest', holds } })),
    ...supplies.rewards.map(({ item }) => ({ prop: { kind: REWARD, holds: item } })),
    ...[...supplies.staples, ...supplies.rarities].map(({ item, price }) => ({
      prop: { kind: WARE, holds: item, price },
    })),
  ];
  return { where, marks };
}

/** The parts of a place that make it a floor of rooms. */
export function floorOfRooms(
  floor: FloorPlan,
): Pick<Place, 'id' | 'floor' | 'sky' | 'refills' | 'generate' | 'advance' | 'won'> {
  return {
    id: floor.id,
    floor,
    sky: 'none',
    refills: false,
    generate: (seed, content) => createFloor(floor, seed, content),
    advance: advanceRooms,
    won: openWayOn,
  };
}

import { happens, shuffled, stream } from '../../../../../core/random.ts';
import type { RareRoom } from '../../../engine/dungeon/floor-plan.ts';
import { floorNumber, legOf } from '../route.ts';
import { BARGAINS } from './bargains.ts';
import type { Dilemma } from './dilemma.ts';
import { VENTURES } from './ventures.ts';

export const DILEMMAS: readonly Dilemma[] = [...BARGAINS, ...VENTURES];

const MOST_ON_A_FLOOR = 2;

/** Each floor draws from its own share of the run's shuffle, so no room comes twice. */
export function rareRoomsOn(seed: string, place: string): RareRoom[] {
  const count = legOf(seed, place).omen.rareRooms ?? Number(happens(stream(seed, `${place} rare`), 0.5));
  const first = MOST_ON_A_FLOOR * (floorNumber(place) - 1);
  return shuffled(stream(seed, 'dilemmas'), DILEMMAS)
    .slice(first, first + count)
    .map(({ room }) => room);
}

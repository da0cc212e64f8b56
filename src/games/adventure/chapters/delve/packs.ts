// Who lives on a floor of Delve.
import { pick, pickWeighted, stream } from '../../../../core/random.ts';
import { fullHealth } from '../../engine/creatures/life.ts';
import type { PackSize, Roster } from '../../engine/dungeon/floor-plan.ts';
import { rosterAt, rosterOf } from '../../engine/dungeon/packs.ts';
import { foesIn } from '../../engine/dungeon/rooms.ts';
import type { Room } from '../../engine/state/room.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { FLOORS } from './peril.ts';
import { floorNumber, legOf } from './route.ts';

const MOST_CREATURES = 12;

export function packSizeOn(seed: string, place: string): PackSize {
  const { budget, rank } = FLOORS[floorNumber(place) - 1]!;
  return { budget: Math.round(budget * legOf(seed, place).omen.packs), most: MOST_CREATURES, rank };
}

/** A floor has only a few of its theme's foes, and mostly the deepest. That gives it a character, and leaves others for later runs. */
export function castOn(seed: string, place: string): Roster {
  const { rank, kinds } = FLOORS[floorNumber(place) - 1]!;
  const [roster, random] = [rosterAt(legOf(seed, place).theme, rank), stream(seed, `${place} cast`)];
  const cast = new Set(rank > 1 ? pick(random, roster.pairings) : []);
  // One that can fill a room by itself.
  const common = roster.denizens.filter(({ most }) => most === Infinity);
  cast.add(pick(random, common).breed);
  while (cast.size < kinds) cast.add(pickWeighted(random, roster.denizens, (denizen) => denizen.rank).breed);
  return rosterOf(roster, [...cast]);
}

/** Turns some more of a room's creatures gold. */
export function promote(stage: Stage, room: Room, count: number): void {
  const plain = foesIn(stage, room).filter(({ elite }) => !elite);
  for (const foe of plain.slice(0, count))
    Object.assign(foe, { elite: true, health: fullHealth(stage.content.breeds.get(foe.breed), true) });
}

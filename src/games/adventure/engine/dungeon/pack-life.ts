// How the creatures of a room come out, and what keeps a fight with them from lasting for ever.
import { DIRECTIONS, ahead, stepsBetween, type Point } from '../../../../core/grid.ts';
import { shuffled } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { tilesIn } from '../bosses/arena.ts';
import { gaitOf } from '../creatures/actions.ts';
import { hatch, perish } from '../creatures/life.ts';
import type { Hero } from '../state/actor.ts';
import type { Room } from '../state/room.ts';
import { HUNDRED } from '../state/units.ts';
import { nearestFreeTile } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import { foesIn, isInside } from './rooms.ts';

/** Creatures come out at least this many steps from every hero, where the room allows it. */
const ELBOW_ROOM = 6;
const LONG_FIGHT = seconds(60);
const FIRST_PAUSE = seconds(0.5);

/** Lets out the creatures that wait in a room. */
export function bringOut(stage: Stage, room: Room, heroes: readonly Hero[]): void {
  const clearance = (at: Point): number => Math.min(ELBOW_ROOM, ...heroes.map((hero) => stepsBetween(hero, at)));
  const { floor } = stage.declared.floor!.theme;
  const isFloor = (at: Point): boolean =>
    isInside(room, at) && stage.isPassable(at, 'walks') && stage.groundAt(at).id === floor && !stage.propAt(at);
  const isBare = (at: Point): boolean => isFloor(at) && !stage.actorAt(at);
  const spots = shuffled(stage.world.saga.random.minds, tilesIn(room.box).filter(isBare));
  spots.sort((a, b) => clearance(b) - clearance(a));
  const isInTheOpen = (at: Point): boolean => DIRECTIONS.every((side) => isFloor(ahead(at, side)));
  for (const breed of room.creatures.splice(0, spots.length)) {
    const kind = stage.content.breeds.get(breed);
    // One that never moves would hold a corridor against all comers.
    const index = kind.gait === 'rooted' ? Math.max(0, spots.findIndex(isInTheOpen)) : 0;
    const creature = hatch(kind, stage.nextId(), spots.splice(index, 1)[0]!);
    if (!kind.disguise) creature.mood = 'calm';
    creature.readyAt = (stage.tick + FIRST_PAUSE) * HUNDRED;
    stage.add(creature);
    stage.cue('blink', creature);
  }
}

/** A creature that has blinked through a wall is put back. */
export function recallStrays(stage: Stage, room: Room): void {
  for (const creature of stage.zone.creatures) {
    if (creature.side !== 'wild' || !isInside(room, creature.home) || isInside(room, creature)) continue;
    const at = nearestFreeTile(stage, creature.home);
    if (isInside(room, at)) stage.place(creature, at);
  }
}

/** Rooted creatures do not outlast a long fight, so one that is hard to reach shuts nobody in. */
export function wither(stage: Stage, room: Room): void {
  if (stage.tick - room.shutAt! < LONG_FIGHT) return;
  for (const foe of foesIn(stage, room).filter((each) => gaitOf(stage, each) === 'rooted')) {
    foe.health = 0;
    perish(stage, foe);
  }
}

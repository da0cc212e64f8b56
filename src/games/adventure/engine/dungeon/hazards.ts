// Hazards keep no state: where they are is terrain, and when they strike follows from when the doors shut.
import type { Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { tilesIn } from '../bosses/arena.ts';
import { strike } from '../combat/damage.ts';
import { gaitOf } from '../creatures/actions.ts';
import type { Room } from '../state/room.ts';
import type { Stage } from '../world/stage.ts';
import type { Hazard } from './floor-plan.ts';
import { isInside } from './rooms.ts';

export const HAZARD_WARNING = seconds(0.8);
/** A blow is shown for this long. */
export const HAZARD_TICKS = seconds(0.3);

/** The hazards of one half of a room. The two halves take turns. */
export interface Outburst {
  readonly hazard: Hazard;
  readonly tiles: readonly Point[];
  /** Ticks since its blow, which are negative while it warns. */
  readonly age: number;
}

/** `half` is 1 for the west of the room, and 0 for its east. */
function tilesReached(stage: Stage, room: Room, hazard: Hazard, half: number): Point[] {
  const middle = room.box.x + (room.box.width >> 1);
  return tilesIn(room.box)
    .filter((at) => Number(at.x < middle) === half)
    .filter((at) => stage.groundAt(at).id === hazard.id || stage.sceneryAt(at).id === hazard.id)
    .flatMap((at) => hazard.reach.map(({ x, y }) => ({ x: at.x + x, y: at.y + y })))
    .filter((at) => isInside(room, at));
}

/** Every view asks for them, and they change only with the terrain. */
const reached = new WeakMap<Room, { readonly key: number; readonly tiles: readonly Point[] }>();

/** Which half's turn it is, and the ticks since its blow. */
function beatIn(stage: Stage, room: Room): { hazard: Hazard; half: number; age: number } | undefined {
  const hazard = stage.declared.floor?.theme.hazard;
  if (!hazard || room.shutAt === undefined) return undefined;
  const [ticks, elapsed] = [hazard.period >> 1, stage.tick - room.shutAt];
  const beat = Math.floor((elapsed + HAZARD_WARNING) / ticks);
  return beat === 0 ? undefined : { hazard, half: beat % 2, age: elapsed - beat * ticks };
}

export function outburstIn(stage: Stage, room: Room): Outburst | undefined {
  const beat = beatIn(stage, room);
  if (!beat || beat.age > HAZARD_TICKS) return undefined;
  const { hazard, half, age } = beat;
  const key = 2 * stage.zone.revision + half;
  if (reached.get(room)?.key !== key) reached.set(room, { key, tiles: tilesReached(stage, room, hazard, half) });
  const tiles = reached.get(room)!.tiles.filter((at) => stage.isPassable(at, 'wades'));
  return tiles.length > 0 ? { hazard, tiles, age } : undefined;
}

/** Whatever does not fly is hit, so creatures can be lured in. */
export function springHazards(stage: Stage, room: Room): void {
  const age = beatIn(stage, room)?.age;
  const outburst = age === 0 || age === -HAZARD_WARNING ? outburstIn(stage, room) : undefined;
  if (outburst?.age === -HAZARD_WARNING) stage.cue('warn', outburst.tiles[0]!);
  if (outburst?.age !== 0) return;
  const { cause, attack, inflicts } = outburst.hazard;
  stage.cue(inflicts === 'burning' ? 'burn' : 'shoot', outburst.tiles[0]!);
  for (const actor of new Set(outburst.tiles.map((at) => stage.actorAt(at)))) {
    if (actor && gaitOf(stage, actor) !== 'flies') strike(stage, actor, { kind: 'hazard', cause, attack, inflicts });
  }
}

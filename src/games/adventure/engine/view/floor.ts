import { OPPOSITE, nearest, type Point } from '../../../../core/grid.ts';
import { HAZARD_WARNING, outburstIn } from '../dungeon/hazards.ts';
import { CRACK, REWARD, doorToward, doorwayOf, foesIn, isLit, roomAt, thresholdOf } from '../dungeon/rooms.ts';
import type { Hero } from '../state/actor.ts';
import type { Room } from '../state/room.ts';
import type { Stage } from '../world/stage.ts';
import type { GoalView, Warning } from './view.ts';

/** A room that has been visited, or lies behind a door of one that has. */
export interface RoomView extends Readonly<Pick<Room, 'id' | 'kind' | 'cell' | 'doors' | 'isFresh' | 'isCompleted'>> {
  /** Its bounds, with its walls. */
  readonly box: Room['box'];
  /** Its rewards are still there. */
  readonly hasRewards: boolean;
}

/** The floor of a dungeon, as far as it has been explored. */
export interface FloorView {
  readonly rooms: readonly RoomView[];
  /** The id of the hero's room. An antechamber counts as its boss's. */
  readonly here: number;
  readonly isShut: boolean;
  /** The hero's room is lit from wall to wall. */
  readonly isLit: boolean;
}

/** A hazard that has just struck: its terrain's id, the tiles that it hit, and the ticks since. */
export interface OutburstView {
  readonly id: string;
  readonly tiles: readonly Point[];
  readonly age: number;
}

function roomOf({ zone }: Stage, at: Point): Room {
  return roomAt(zone, at) ?? zone.rooms.find(({ kind }) => kind === 'boss')!;
}

export function floorOf(stage: Stage, hero: Hero): FloorView | undefined {
  const { rooms, props } = stage.zone;
  if (rooms.length === 0) return undefined;
  const here = roomOf(stage, hero);
  const isKnown = ({ id, isFresh, doors }: Room): boolean => {
    const [before, side] = [rooms[doors[0]!.to]!, OPPOSITE[doors[0]!.side]];
    return id === 0 || !isFresh || (!before.isFresh && stage.propAt(doorwayOf(before.box, side))?.kind !== CRACK);
  };
  const known = rooms.filter(isKnown);
  const rewarding = props.flatMap((prop) => (prop.kind === REWARD ? roomAt(stage.zone, prop) : []));
  return {
    rooms: known.map((room) => {
      const { id, kind, cell, box, isFresh, isCompleted } = room;
      const doors = room.doors.filter(({ to }) => known.includes(rooms[to]!));
      return { id, kind, cell, box, doors, isFresh, isCompleted, hasRewards: rewarding.includes(room) };
    }),
    here: here.id,
    isShut: here.shutAt !== undefined,
    isLit: here.kind !== 'boss' && isLit(stage, here),
  };
}

/** What the hazard of a hero's room is doing: warning, or striking. */
export function hazardOf(stage: Stage, hero: Hero): { warning?: Warning; outburst?: OutburstView } | undefined {
  const room = roomAt(stage.zone, hero);
  const outburst = room && outburstIn(stage, room);
  if (!outburst) return undefined;
  const { hazard, tiles, age } = outburst;
  return age >= 0
    ? { outburst: { id: hazard.id, tiles, age } }
    : { warning: { tiles, direction: 'north', since: stage.tick - age - HAZARD_WARNING, ticksLeft: -age } };
}

/** On a floor the pointer leads from door to door, and while the doors are shut to the nearest creature. */
export function throughRooms(stage: Stage, hero: Hero, goal: GoalView): GoalView {
  const { rooms } = stage.zone;
  if (rooms.length === 0) return goal;
  const here = roomOf(stage, hero);
  const foes = here.shutAt === undefined ? [] : foesIn(stage, here);
  const foe = nearest(hero, foes);
  if (foe) {
    const text = `*Foes* left: ${foes.length}`;
    return { quest: goal.quest, text, count: 0, need: 1, target: { x: foe.x, y: foe.y } };
  }
  const there = goal.target && roomOf(stage, goal.target);
  if (!there || there === here) return goal;
  const { side, to } = doorToward(rooms, here, there);
  return rooms[to]!.kind === 'boss' ? goal : { ...goal, target: thresholdOf(rooms[to]!.box, OPPOSITE[side]) };
}

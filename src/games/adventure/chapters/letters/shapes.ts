// The tiles that each word strikes. These are pure: a shape only says whether a tile is in it.
import { clamp, distance, stepsBetween, type Box, type Point } from '../../../../core/grid.ts';
import { hashPoint } from '../../../../core/hash.ts';

/** All that one beat of a word is aimed by. */
export interface Aim {
  readonly floor: Box;
  /** Where the letters stand, from the left. */
  readonly slots: readonly Point[];
  /** Where the hero stands now. */
  readonly target: Point;
  /** Where the hero stood at the beat before. */
  readonly last: Point;
  /** From 0. */
  readonly beat: number;
  /** A number that stays the same for the whole word. */
  readonly roll: number;
  readonly isWet: (at: Point) => boolean;
  readonly isSolid: (at: Point) => boolean;
}

export type Shape = (at: Point, aim: Aim) => boolean;

const modulo = (value: number, by: number): number => ((value % by) + by) % by;
const isEven = (value: number): boolean => modulo(value, 2) === 0;
const middleOf = ({ slots }: Aim): Point => ({ x: (slots[0]!.x + slots.at(-1)!.x) >> 1, y: slots[0]!.y });

/** Steps between two tiles for one who may also go diagonally. */
export function kingSteps(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** How many tiles lie between a tile and the nearest wall. */
export function inset({ x, y }: Point, floor: Box): number {
  return Math.min(x - floor.x, y - floor.y, floor.x + floor.width - 1 - x, floor.y + floor.height - 1 - y);
}

// Fire.

/** Jets up and down the letters' columns, and then the columns between. */
export const flame: Shape = ({ x }, { slots, beat }) =>
  x >= slots[0]!.x - 1 && x <= slots.at(-1)!.x + 1 && isEven(x - slots[0]!.x + beat);

/** Rings that close in on the word. */
export const ring: Shape = (at, aim) => modulo(Math.round(distance(at, middleOf(aim))) + aim.beat, 3) === 0;

/** A bonfire under the hero. */
export const blaze: Shape = (at, { target }) => stepsBetween(at, target) <= 1;

/** The black squares of a chessboard, then the white. */
export const flash: Shape = ({ x, y }, { beat }) => isEven(x + y + beat);

/** A whip down the hero's row, then the hero's column. */
export const lash: Shape = ({ x, y }, { target, beat }) => (isEven(beat) ? y === target.y : x === target.x);

/** Sparks at random, thickest near the hero. */
export const spark: Shape = (at, { target, roll, beat }) =>
  hashPoint(at.x, at.y, roll + beat) % 100 < 100 - 30 * Math.sqrt(stepsBetween(at, target));

/** Eight rays from where the hero stands. */
export const star: Shape = ({ x, y }, { target }) => {
  const [across, down] = [Math.abs(x - target.x), Math.abs(y - target.y)];
  return Math.max(across, down) <= 4 && (across === 0 || down === 0 || across === down);
};

// Water.

/** Every third row, rolling south. */
export const wave: Shape = ({ y }, { beat }) => modulo(y - beat, 3) === 0;

/** Slanting streaks. */
export const rain: Shape = ({ x, y }, { beat }) => modulo(x + y + 3 * beat, 5) < 2;

/** The sea comes in from the north and the south, a row at a time, as far as the word. */
export const tide: Shape = ({ y }, { floor, slots, beat }) =>
  Math.min(y - floor.y, floor.y + floor.height - 1 - y) <= beat && y !== slots[0]!.y;

/** Whatever is wet, and a snowflake on the hero. */
export const frost: Shape = (at, { target, isWet }) =>
  isWet(at) || (kingSteps(at, target) <= 2 && Math.abs(at.x - target.x) === Math.abs(at.y - target.y));

/** Two quarters of the room, turning about the word. */
export const eddy: Shape = (at, aim) => {
  const middle = middleOf(aim);
  const [x, y] = [at.x - middle.x, at.y - middle.y];
  const turned = [x * y > 0, Math.abs(y) > Math.abs(x), x * y < 0, Math.abs(y) < Math.abs(x)][aim.beat % 4]!;
  return turned && distance(at, middle) < 6.5;
};

// Earth.

/** A wall through the hero's tile, with a gap in every five: along the word, then across it. */
export const wall: Shape = ({ x, y }, { target, beat }) => {
  const [along, across] = isEven(beat) ? [x - target.x, y - target.y] : [y - target.y, x - target.x];
  return across === 0 && Math.abs(along) <= 4 && modulo(along + 2, 5) !== 0;
};

/** A root from each end of the word, which turns one corner to reach the hero. */
export const root: Shape = ({ x, y }, { slots, target }) =>
  [slots[0]!, slots.at(-1)!].some(
    (from) =>
      (x === from.x && y === clamp(y, Math.min(from.y, target.y), Math.max(from.y, target.y))) ||
      (y === target.y && x === clamp(x, Math.min(from.x, target.x), Math.max(from.x, target.x))),
  );

/** A zigzag crack from wall to wall, under the hero. */
export const rift: Shape = ({ x, y }, { target }) => {
  const bend = [0, 1, 2, 1, 0, -1, -2, -1][modulo(x - target.x, 8)]!;
  return y - target.y === bend || y - target.y === bend + 1;
};

/** Thorns beside everything that stands: the walls, and then the letters. */
export const thorn: Shape = (at, { floor, slots, beat, isSolid }) =>
  isEven(beat)
    ? slots.some((slot) => kingSteps(at, slot) === 1)
    : inset(at, floor) < 2 ||
      [-1, 1].some((by) => isSolid({ ...at, x: at.x + by }) || isSolid({ ...at, y: at.y + by }));

/** Bars around the hero with a door in each side, and then all that they hold. */
export const cage: Shape = (at, { target, last, beat }) =>
  isEven(beat) ? kingSteps(at, target) === 2 && at.x !== target.x && at.y !== target.y : kingSteps(at, last) < 2;

// The Void.

/** A round hole under the hero. */
export const hole: Shape = (at, { target }) => distance(at, target) < 2.3;

/** Two slashes that cross on the hero, from corner to corner. */
export const cut: Shape = ({ x, y }, { target }) =>
  [x - target.x + (y - target.y), x - target.x - (y - target.y)].some((off) => off === 0 || off === 1);

/** A broad stroke that follows the hero across the room. */
export const wipe: Shape = ({ x }, { target, roll }) => modulo((x - target.x) * (isEven(roll) ? 1 : -1) + 4, 99) <= 5;

/** Everything near the hero but the very tile: keep still, then move. */
export const zero: Shape = (at, { target, beat }) =>
  isEven(beat) ? stepsBetween(at, target) > 0 && distance(at, target) < 4.3 : stepsBetween(at, target) === 0;

/** The whole page, but for a few dots. */
export const blank: Shape = ({ x, y }, { roll, beat }) => modulo(x + 3 * y + roll + 4 * beat, 10) !== 0;

/** The corners curl inward. */
export const fade: Shape = ({ x, y }, { floor, beat }) =>
  Math.min(x - floor.x, floor.x + floor.width - 1 - x) + Math.min(y - floor.y, floor.y + floor.height - 1 - y) <=
  4 + 2 * beat;

/** The margins close in. */
export const end: Shape = (at, { floor, beat }) => inset(at, floor) <= beat;

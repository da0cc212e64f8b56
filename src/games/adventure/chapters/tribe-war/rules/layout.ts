// Three homelands, the same but for a turn, around one isle. Every village is as far from each other one.
import { distance, type Point } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';

export const MUSTER = 'war-camp';
export const WAR_LANDS = 'war-lands';
export const TRIBE_IDS = ['fire', 'water', 'earth'] as const;
export type TribeId = (typeof TRIBE_IDS)[number];
export const MOST_IN_A_TRIBE = 8;

/** When each age begins. In the last, the Void wastes every chief away in `WASTING_TICKS`. */
export const AGES = { gather: 0, fortify: seconds(75), war: seconds(210), void: seconds(720) } as const;
export type Age = keyof typeof AGES;
export const WASTING_TICKS = seconds(180);

export const ISLE = { x: 60, y: 60, radius: 10 };
export const SIZE = { width: 121, height: 79 };
/** Distances out from the middle of the isle. */
export const HOMELAND = { out: 35, radius: 20 };
const VILLAGE_OUT = 40;
/** From the chief to the outer wall, and to the wall of the keep. */
export const WALL = 6;
const KEEP = 2;
const TOWERS = 4;
export const FORD = { from: ISLE.radius - 2, to: HOMELAND.out - HOMELAND.radius + 4, aside: 3 };

/** A tile of a tribe's homeland, by how far out from the isle it is, and how far to one side. */
export function spotIn(tribe: TribeId, out: number, aside = 0): Point {
  const [dx, dy] = { fire: [-out, -aside], water: [aside, -out], earth: [out, aside] }[tribe] as [number, number];
  return { x: ISLE.x + dx, y: ISLE.y + dy };
}

/** A homeland takes in the water off its shore. */
export function isInHomeland(tribe: TribeId, at: Point): boolean {
  return distance(at, spotIn(tribe, HOMELAND.out)) <= HOMELAND.radius + 2;
}

/** Counted from the chief's seat. */
export function spotInVillage(tribe: TribeId, out = 0, aside = 0): Point {
  return spotIn(tribe, VILLAGE_OUT + out, aside);
}

/** How many rings out from a tribe's chief a tile lies. */
export function ringOf(tribe: TribeId, { x, y }: Point): number {
  const seat = spotInVillage(tribe);
  return Math.max(Math.abs(x - seat.x), Math.abs(y - seat.y));
}

export type WorkKind = 'wall' | 'gate' | 'tower';

/** Where one thing can be built. */
export interface Site {
  readonly kind: WorkKind;
  readonly tiles: readonly Point[];
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, at) => from + at);

/** In the order in which they are best built: from the side that faces the isle, and from the outside in. */
export function sitesOf(tribe: TribeId): Site[] {
  type Offset = readonly [out: number, aside: number];
  const site = (kind: WorkKind, ...offsets: Offset[]): Site => ({
    kind,
    tiles: offsets.map((offset) => spotInVillage(tribe, ...offset)),
  });
  const half = (end: number): Site[] => [
    site('gate', [end * WALL, 0]),
    ...[-1, 1].flatMap((side) => [
      site('wall', ...range(1, WALL).map((aside): Offset => [end * WALL, side * aside])),
      site('tower', [end * TOWERS, side * TOWERS]),
      site('wall', ...range(1, WALL - 1).map((out): Offset => [end * out, side * WALL])),
    ]),
    site('gate', [0, end * WALL]),
  ];
  const keep = (end: number): Site[] => [
    site('gate', [end * KEEP, 0]),
    ...[-1, 1].map((side) => site('wall', [end * KEEP, side], [end * KEEP, side * KEEP], [end, side * KEEP])),
    site('gate', [0, end * KEEP]),
  ];
  return [...half(-1), ...half(1), ...keep(-1), ...keep(1)];
}

// A lock that is a word. Each lever is wired to some places in a row, and flips their lamps or swaps their letters.
import { explore, solve, type Puzzle } from '../../../../../core/explore.ts';
import type { Point } from '../../../../../core/grid.ts';
import { between, pick, shuffled, type Stream } from '../../../../../core/random.ts';

export interface Lock {
  /** Where each letter of the word stands now. */
  readonly letters: readonly Point[];
  /** The places whose lamps are out. */
  readonly dark: readonly Point[];
}

export interface Lever {
  readonly swaps: boolean;
  readonly wired: readonly Point[];
}

export interface LockPlan {
  readonly flips: number;
  readonly swaps: number;
  /** The fewest pulls that open it. */
  readonly pulls: number;
}

type Points = Readonly<Record<string, readonly Point[]>>;

/** The name under which a bout shows where the wire of a lever leads. */
export const wireName = (lever: number, swaps: boolean): string =>
  `${swaps ? 'swapped' : 'flipped'} by lever ${lever + 1}`;

export function leversIn(points: Points): Lever[] {
  return points.levers!.map((_, lever) => {
    const swaps = wireName(lever, true) in points;
    return { swaps, wired: points[wireName(lever, swaps)]! };
  });
}

export const lockIn = ({ letters = [], dark = [] }: Points): Lock => ({ letters, dark });

export const hasColumn = (places: readonly Point[], { x }: Point): boolean => places.some((place) => place.x === x);

export function pulled({ letters, dark }: Lock, { swaps, wired }: Lever): Lock {
  if (swaps)
    return { dark, letters: letters.map((at) => (hasColumn(wired, at) ? wired.find(({ x }) => x !== at.x)! : at)) };
  return { letters, dark: letters.filter((at) => hasColumn(dark, at) !== hasColumn(wired, at)) };
}

/** How many letters are lit and in their places. */
export function rightIn({ letters, dark }: Lock): number {
  const columns = letters.map(({ x }) => x).sort((a, b) => a - b);
  return letters.filter((at, letter) => at.x === columns[letter] && !hasColumn(dark, at)).length;
}

export const isOpen = (lock: Lock): boolean => rightIn(lock) === lock.letters.length;

function puzzleOf(levers: readonly Lever[]): Puzzle<Lock, number> {
  return {
    keyOf: ({ letters, dark }) => letters.map((at) => (hasColumn(dark, at) ? -at.x - 1 : at.x)).join(),
    movesFrom: (lock) => levers.map((lever, index) => [index, pulled(lock, lever)] as const),
  };
}

/** The levers to pull, in order. A second pull undoes the first, so there is always a way. */
export function pullsToOpen(lock: Lock, levers: readonly Lever[]): readonly number[] {
  return solve(puzzleOf(levers), lock, isOpen)!;
}

/** Wires some levers, and scrambles the open lock with them. */
export function makeLock(
  random: Stream,
  places: readonly Point[],
  { flips, swaps, pulls }: LockPlan,
): { lock: Lock; levers: Lever[] } {
  for (;;) {
    const levers = Array.from({ length: swaps + flips }, (_, lever) => ({
      swaps: lever < swaps,
      wired: shuffled(random, places)
        .slice(0, lever < swaps ? 2 : between(random, 2, 3))
        .sort((a, b) => a.x - b.x),
    }));
    if (new Set(levers.map((lever) => JSON.stringify(lever))).size < levers.length) continue;
    const starts = [...explore(puzzleOf(levers), { letters: places, dark: [] })].filter(
      ({ moves }) => moves.length === pulls,
    );
    if (starts.length > 0) return { lock: pick(random, starts).state, levers };
  }
}

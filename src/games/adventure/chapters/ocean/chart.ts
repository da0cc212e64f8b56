import type { Point } from '../../../../core/grid.ts';
import { between, happens, stream } from '../../../../core/random.ts';

export type Spots = Readonly<Record<string, readonly [x: number, y: number]>>;

/** What the Ocean and the Underwater world of one seed agree on, so that each lies over the other. */
export interface Chart {
  readonly isMirrored: boolean;
  readonly isClockwise: boolean;
  /** Puts spots on a map of some size, each up to `slack` tiles from where it is written. */
  plot(spots: Spots, size: number, slack: number): Record<string, Point>;
}

export function chartOf(seed: string): Chart {
  const random = stream(seed, 'sea chart');
  const isMirrored = happens(random, 0.5);
  return {
    isMirrored,
    isClockwise: happens(random, 0.5),
    plot: (spots, size, slack) =>
      Object.fromEntries(
        Object.entries(spots).map(([id, [x, y]]) => [
          id,
          { x: (isMirrored ? size - x : x) + between(random, -slack, slack), y: y + between(random, -slack, slack) },
        ]),
      ),
  };
}

/** Each is a raft on the Ocean, with a line down to a landmark of the same id. */
export const DIVE_SPOTS = ['dive-1', 'dive-2', 'dive-3', 'dive-4', 'dive-5'];

import { DIRECTIONS, STEPS, inBounds, type Size } from '../../../../core/grid.ts';
import { between, pickWeighted, type Stream } from '../../../../core/random.ts';

// Wave function collapse, in its tiled form.

export interface Piece {
  /** The kind of its north, east, south and west edge, each below 32. Two pieces may meet along edges of one kind. */
  readonly edges: readonly number[];
  readonly weight: number;
}

/** The pieces that each cell may still become, row by row. */
export type Wave<P extends Piece> = (readonly P[])[];

/** Strikes out whatever no longer fits beside some changed cells, and so on outward. Returns false on a contradiction. */
export function propagate<P extends Piece>(size: Size, wave: Wave<P>, changed: number[]): boolean {
  for (let cell = changed.pop(); cell !== undefined; cell = changed.pop()) {
    for (let side = 0; side < 4; side++) {
      const step = STEPS[DIRECTIONS[side]!];
      const [x, y] = [(cell % size.width) + step.x, Math.floor(cell / size.width) + step.y];
      if (!inBounds(size, x, y)) continue;
      let offered = 0;
      for (const { edges } of wave[cell]!) offered |= 1 << edges[side]!;
      const neighbour = y * size.width + x;
      const fits = ({ edges }: P): boolean => (offered & (1 << edges[side ^ 2]!)) !== 0;
      if (wave[neighbour]!.every(fits)) continue;
      wave[neighbour] = wave[neighbour]!.filter(fits);
      if (wave[neighbour].length === 0) return false;
      changed.push(neighbour);
    }
  }
  return true;
}

/** The undecided cell with the fewest pieces left. Among equals, the first from a random start. */
function leastUncertain(wave: Wave<Piece>, random: Stream): number | undefined {
  const start = between(random, 0, wave.length - 1);
  let [best, fewest]: [number | undefined, number] = [undefined, Infinity];
  for (let step = 0; step < wave.length; step++) {
    const cell = (start + step) % wave.length;
    const { length } = wave[cell]!;
    if (length > 1 && length < fewest) [best, fewest] = [cell, length];
  }
  return best;
}

const MOST_ATTEMPTS = 200;

/**
 * Settles each cell on one of the pieces allowed there, so that all edges match. It observes the least uncertain cell,
 * collapses it by weight and propagates, until none is left. After a contradiction it starts again.
 */
export function collapse<P extends Piece>(size: Size, allowed: Wave<P>, random: Stream): P[] {
  const start = [...allowed];
  const isPossible = start.every(({ length }) => length > 0) && propagate(size, start, [...start.keys()]);
  for (let attempt = 0; isPossible && attempt < MOST_ATTEMPTS; attempt++) {
    const wave = [...start];
    for (;;) {
      const cell = leastUncertain(wave, random);
      if (cell === undefined) return wave.map(([piece]) => piece!);
      wave[cell] = [pickWeighted(random, wave[cell]!, ({ weight }) => weight)];
      if (!propagate(size, wave, [cell])) break;
    }
  }
  throw new Error('The pieces cannot be fitted together.');
}

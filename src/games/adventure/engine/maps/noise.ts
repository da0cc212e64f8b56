import { createNoise2D } from 'simplex-noise';
import { fraction, type Stream } from '../../../../core/random.ts';

/** A smooth landscape of values from about -1 to 1. */
export type Field = (x: number, y: number) => number;

/** `scale` is roughly the width of one hill, in tiles. */
export function smoothField(random: Stream, scale: number): Field {
  const noise = createNoise2D(() => fraction(random));
  return (x, y) => noise(x / scale, y / scale);
}

/** Large shapes with small ones on their edges. */
export function roughField(random: Stream, scale: number): Field {
  const large = smoothField(random, scale);
  const small = smoothField(random, scale / 3.7);
  return (x, y) => 0.8 * large(x, y) + 0.25 * small(x, y);
}

/** A tile is two characters wide and one high, in font pixels. */
export const TILE_WIDTH = 18;
export const TILE_HEIGHT = 16;

/** Picks the frame of a looping animation. */
export function frameOf<T>(frames: readonly T[], time: number, perSecond: number): T {
  return frames[Math.floor(time * perSecond) % frames.length]!;
}

export const WAVES = ['sine', 'triangle', 'saw', 'tan', 'noise', 'square'] as const;

/** A synthesised sound. Times are in seconds and pitches in hertz. */
export interface Sound {
  readonly volume: number;
  readonly pitch: number;
  readonly wave: (typeof WAVES)[number];
  readonly attack?: number;
  readonly sustain?: number;
  readonly release: number;
  /** How fast the pitch glides; negative falls. */
  readonly slide?: number;
  /** Added to the pitch at `jumpAt`, and again after each `repeat`. */
  readonly jump?: number;
  readonly jumpAt?: number;
  readonly repeat?: number;
  readonly noise?: number;
}

import { codeOf, type Shade } from './font.ts';
import { UNCHANGED, type Ramp } from './palette.ts';

/** What a pixel belongs to. Light treats each surface with its own ramp. */
export const Surface = { bright: 0, ground: 1, scenery: 2, window: 3 } as const;
export type Surface = (typeof Surface)[keyof typeof Surface];

/** A ramp for each surface. A missing one leaves that surface as it is. */
export type Lighting = Partial<Record<keyof typeof Surface, Ramp>>;

/** One degree of light: `under`, with `over` showing through a shade glyph. */
export interface Tone {
  readonly shade: number;
  /** 64 entries for pixels outside the shade's ink, then 64 for those inside. */
  readonly table: Uint8Array;
}

export function tone(under: Lighting, shade: Shade = ' ', over: Lighting = under): Tone {
  const table = new Uint8Array(128);
  [under, over].forEach((lighting, half) => {
    for (const [name, surface] of Object.entries(Surface)) {
      const ramp = lighting[name as keyof typeof Surface] ?? UNCHANGED;
      table.set(
        ramp.map((colour) => (surface << 4) | colour),
        (half << 6) | (surface << 4),
      );
    }
  });
  return { shade: codeOf(shade), table };
}

/** A grid of cells laid over the picture, each with its tone, or with none to stay as drawn. */
export interface ToneField {
  x: number;
  y: number;
  columns: number;
  rows: number;
  cellWidth: number;
  cellHeight: number;
  tones: readonly (Tone | undefined)[];
  /** Row by row, the index of each cell's tone. */
  cells: Uint8Array;
}

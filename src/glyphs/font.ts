import { CODE_PAGE, GLYPH_HEIGHT } from './code-page.ts';
import { FONT_BITMAP } from './font-bitmap.ts';

const codes = new Map(Array.from(CODE_PAGE, (glyph, code) => [glyph, code]));

const rows = Uint16Array.from({ length: CODE_PAGE.length * GLYPH_HEIGHT }, (_, row) =>
  parseInt(FONT_BITMAP.slice(2 * row, 2 * row + 2), 32),
);

export function isGlyph(character: string): boolean {
  return codes.has(character);
}

/** A character outside the code page loses its accent if that helps, and is otherwise a question mark. */
export function codeOf(character: string): number {
  return codes.get(character) ?? codes.get(character.normalize('NFD').charAt(0)) ?? codes.get('?')!;
}

/** One row of a glyph. The lowest bit is the leftmost pixel. */
export function glyphRow(code: number, y: number): number {
  return rows[code * GLYPH_HEIGHT + y]!;
}

/** The glyphs that fill an area, from none of it to all of it. */
export const SHADES = [' ', '░', '▒', '▓', '█'] as const;
export type Shade = (typeof SHADES)[number];

/**
 * One row of an endless field of a shade, to be read at bit x modulo 8.
 * That skips the shades' blank ninth column, which would show as stripes.
 */
export function shadeRow(code: number, y: number): number {
  return glyphRow(code, y & (GLYPH_HEIGHT - 1)) & 0xff;
}

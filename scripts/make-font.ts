// Derives the bitmap and the web font from Px_IBM_VGA9.ttf (Debian's fonts-pc). Both results are committed.
// Usage: npx tsx scripts/make-font.ts PATH/TO/Px_IBM_VGA9.ttf
import { readFileSync, writeFileSync } from 'node:fs';
import opentype, { type PathCommand } from 'opentype.js';
import subsetFont from 'subset-font';
import { CODE_PAGE, GLYPH_HEIGHT, GLYPH_WIDTH } from '../src/glyphs/code-page.ts';

const source = process.argv[2];
if (!source) throw new Error('Give the path of Px_IBM_VGA9.ttf.');
const ttf = readFileSync(source);
const font = opentype.parse(new Uint8Array(ttf).buffer);
const baseline = Math.round((font.ascender / font.unitsPerEm) * GLYPH_HEIGHT);

/** Every outline is made of straight runs, so a winding count at a pixel's centre says whether it is inked. */
function isInked(outline: PathCommand[], x: number, y: number): boolean {
  let winding = 0;
  let start = { x: 0, y: 0 };
  let from = start;
  for (const command of outline) {
    const to = command.type === 'Z' ? start : command;
    if (command.type === 'M') start = to;
    else if (from.y < y !== to.y < y && from.x > x) winding += to.y > from.y ? 1 : -1;
    from = to;
  }
  return winding !== 0;
}

const rows = Array.from(CODE_PAGE, (glyph) => {
  const outline = glyph === '\0' ? [] : font.charToGlyph(glyph).getPath(0, baseline, GLYPH_HEIGHT).commands;
  return Array.from({ length: GLYPH_HEIGHT }, (_, y) => {
    let bits = 0;
    for (let x = 0; x < GLYPH_WIDTH; x++) if (isInked(outline, x + 0.5, y + 0.5)) bits |= 1 << x;
    return bits.toString(32).padStart(2, '0');
  }).join('');
});

writeFileSync(
  'src/glyphs/font-bitmap.ts',
  `// Made by scripts/make-font.ts from PxPlus IBM VGA9 © 2015 VileR, under CC BY-SA 4.0. See CREDITS.md.

/** Sixteen rows a glyph, in code page order. A row is two base-32 digits, and its lowest bit is the leftmost pixel. */
export const FONT_BITMAP =
  '${rows.join('')}';
`,
);
writeFileSync('src/kit/web/assets/vga.woff2', await subsetFont(ttf, CODE_PAGE, { targetFormat: 'woff2' }));

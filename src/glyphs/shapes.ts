// Filled shapes for large figures. They are laid in dash glyphs, so the result is a plain stack of glyphs.
import type { Layer } from './stack.ts';

/** Glyphs that are one unbroken row of ink, widest first, with the place of that ink in the cell. */
const STROKES = [
  { glyph: '─', width: 9, x: 0, y: 7 },
  { glyph: '-', width: 7, x: 0, y: 7 },
  { glyph: '·', width: 2, x: 3, y: 8 },
] as const;

/** A row of ink, at least two pixels long, as overlapping strokes. */
function row(colour: number, from: number, to: number, y: number): Layer[] {
  const left = Math.round(from);
  const length = Math.max(2, Math.round(to) - left);
  const stroke = STROKES.find(({ width }) => width <= length)!;
  return Array.from({ length: Math.ceil(length / stroke.width) }, (_, index) => {
    const x = left + Math.min(index * stroke.width, length - stroke.width);
    return { glyph: stroke.glyph, colour, x: x - stroke.x, y: y - stroke.y };
  });
}

/** A mass around a centre. `girth` gives its share of the width, from -1 at the top to 1 at the bottom. */
function mass(girth: (depth: number) => number) {
  return (colour: number, [x = 0, y = 0, width = 2, height = 1]: number[]): Layer[] =>
    Array.from({ length: height }, (_, line) => {
      const half = Math.max(1, Math.round((width / 2) * girth((2 * line + 1) / height - 1)));
      return row(colour, x - half, x + half, y - Math.floor(height / 2) + line);
    }).flat();
}

function line(colour: number, [fromX = 0, fromY = 0, toX = 0, toY = 0, thickness = 1]: number[]): Layer[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const [x, y] = [fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps];
    return SHAPES.oval!(colour, [Math.round(x), Math.round(y), thickness, thickness]);
  }).flat();
}

export const SHAPES: Readonly<Record<string, (colour: number, numbers: number[]) => Layer[]>> = {
  box: mass(() => 1),
  oval: mass((depth) => Math.sqrt(1 - depth * depth)),
  dome: mass((depth) => Math.sqrt(1 - ((1 - depth) * (1 - depth)) / 4)),
  bowl: mass((depth) => Math.sqrt(1 - ((1 + depth) * (1 + depth)) / 4)),
  peak: mass((depth) => (1 + depth) / 2),
  fang: mass((depth) => (1 - depth) / 2),
  robe: mass((depth) => (3 + depth) / 4),
  line,
};

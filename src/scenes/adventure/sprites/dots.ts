import type { Layer, Stack } from '../../../glyphs/stack.ts';

/** The glyph `∙` is two pixels square. This puts it with its top left on a pixel. */
export function dot(x: number, y: number, colour: number): Layer {
  return { glyph: '∙', colour, x: Math.round(x) - 3, y: Math.round(y) - 7 };
}

/** Dots along part of an ellipse. Angles are in turns, clockwise from the east. */
export function arc(
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  from: number,
  to: number,
  colour: number,
): Stack {
  const count = Math.ceil((to - from) * 7 * Math.max(radiusX, radiusY));
  return Array.from({ length: count + 1 }, (_, index) => {
    const angle = 2 * Math.PI * (from + ((to - from) * index) / count);
    return dot(x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle), colour);
  });
}

import type { Layer, Stack } from '../../../../glyphs/stack.ts';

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

/** A filled ellipse about a pixel, stamped out of the glyph `•`, which is four pixels across. */
export function blob(x: number, y: number, radiusX: number, radiusY: number, colour: number): Stack {
  const [across, down] = [radiusX - 2, radiusY - 2];
  const layers: Layer[] = [];
  for (let dy = -down; dy <= down; dy++) {
    const half = Math.round(across * Math.sqrt(1 - (dy / (down + 0.5)) ** 2));
    for (let dx = -half; dx < half + 2; dx += 2)
      layers.push({ glyph: '•', colour, x: x + Math.min(dx, half) - 4, y: y + dy - 8 });
  }
  return layers;
}

// Draws a page's labels on a canvas that the page has handed over.
import type { Size } from '../../../core/grid.ts';
import { setPalette } from '../../../glyphs/frame.ts';
import { drawingOf, sizeOf, type Label } from '../../../glyphs/label.ts';
import { PlottedCanvas } from './plotted-canvas.ts';

export type Order =
  | OffscreenCanvas
  | { readonly labels: readonly Label[]; readonly size: Size; readonly palette: readonly number[] }
  /** For each label that shows: its index, and the x and y of its top left. */
  | number[];

let context: OffscreenCanvasRenderingContext2D;
let labels: readonly Label[] = [];
let plotted: OffscreenCanvas[] = [];

function plotLabel(label: Label): OffscreenCanvas {
  const canvas = new OffscreenCanvas(1, 1);
  new PlottedCanvas(canvas, true).show(drawingOf(label), sizeOf(label));
  return canvas;
}

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  if (order instanceof OffscreenCanvas) context = order.getContext('2d')!;
  else if (Array.isArray(order)) {
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    for (let at = 0; at < order.length; at += 3) {
      const index = order[at]!;
      context.drawImage((plotted[index] ??= plotLabel(labels[index]!)), order[at + 1]!, order[at + 2]!);
    }
  } else {
    const { canvas } = context;
    // Setting a size clears the canvas, even if it is the same.
    if (canvas.width !== order.size.width || canvas.height !== order.size.height) Object.assign(canvas, order.size);
    setPalette(order.palette);
    [labels, plotted] = [order.labels, []];
  }
});

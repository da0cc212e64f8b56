// Plots a page's draw lists on a canvas that the page has handed over.
import type { Size } from '../../../core/grid.ts';
import { setPalette } from '../../../glyphs/frame.ts';
import { Receiver, type Parcel } from '../../../glyphs/parcel.ts';
import { PlottedCanvas } from './plotted-canvas.ts';

export interface Order {
  /** Only in the first. */
  readonly canvas?: OffscreenCanvas;
  readonly parcel: Parcel;
  readonly size: Size;
  readonly palette: readonly number[];
}

const receiver = new Receiver();
let handed: OffscreenCanvas;
let output: PlottedCanvas | undefined;
let waiting: ReturnType<typeof setTimeout> | undefined;
let showLatest: () => void;

addEventListener('message', ({ data: { canvas, parcel, size, palette } }: MessageEvent<Order>) => {
  if (canvas) handed = canvas;
  const drawing = receiver.unpack(parcel);
  showLatest = () => {
    setPalette(palette);
    // Not before there is a picture: the canvas turns black as it is opened.
    (output ??= new PlottedCanvas(handed)).show(drawing, size);
  };
  // The orders that have piled up are read first, so a worker that falls behind skips to the newest.
  waiting ??= setTimeout(() => {
    waiting = undefined;
    showLatest();
    if (canvas) postMessage('shown');
  });
});
postMessage('ready');

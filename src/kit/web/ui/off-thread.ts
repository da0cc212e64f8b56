import { PALETTES } from '../../../glyphs/palettes.ts';
import { Sender } from '../../../glyphs/parcel.ts';
import { settings } from '../storage/settings.ts';
import type { Display } from './display.ts';
import type { Order } from './display.worker.ts';

/** A picture that the worker has drawn takes a moment to reach the screen. Until then, the canvas beneath stays in sight. */
const ARRIVAL_MS = 1000;

/**
 * Moves a display's plotting to a worker, which is most of a frame's work. A canvas that has been drawn on cannot be
 * handed over, so the worker gets a twin that lies over it. Until the worker has started, the page plots as before.
 */
export function plotOffThread(display: Display, stopped: AbortSignal): void {
  if (stopped.aborted) return;
  const worker = new Worker(new URL('./display.worker.ts', import.meta.url), { type: 'module' });
  const [twin, sender] = [document.createElement('canvas'), new Sender()];
  let unsent: OffscreenCanvas | undefined = twin.transferControlToOffscreen();
  let shownSize: Display['size'] | undefined;
  twin.className = 'display-twin';
  twin.ariaHidden = 'true';

  const show: Display['output']['show'] = (drawing, size) => {
    if (size !== shownSize) twin.style.cssText = display.canvas.style.cssText;
    shownSize = size;
    const order: Order = { canvas: unsent, parcel: sender.pack(drawing), size, palette: PALETTES[settings.palette] };
    worker.postMessage(order, unsent ? [unsent] : []);
    unsent = undefined;
  };
  // The twin is clear until its first picture comes.
  worker.onmessage = ({ data }) => {
    if (data === 'ready') {
      display.canvas.after(twin);
      display.output = { show };
    } else setTimeout(() => twin.classList.add('covering'), ARRIVAL_MS);
  };
  stopped.addEventListener('abort', () => {
    worker.terminate();
    twin.remove();
  });
}

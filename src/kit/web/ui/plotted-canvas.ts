import type { Size } from '../../../core/grid.ts';
import type { Drawing } from '../../../glyphs/draw-list.ts';
import { Frame, paint } from '../../../glyphs/frame.ts';
import { plot } from '../../../glyphs/plotter.ts';

/** Where a display's pictures go. */
export interface Output {
  show(drawing: Drawing, size: Size, background?: number): void;
}

/** Plots on a canvas, on the thread that owns it. */
export class PlottedCanvas implements Output {
  private frame = new Frame(0, 0);
  private image?: ImageData;
  private words = new Uint32Array();
  private readonly context: CanvasImageData;

  constructor(
    private readonly canvas: HTMLCanvasElement | OffscreenCanvas,
    alpha = false,
  ) {
    // A whole frame goes up in one call, so the browser need not keep a copy of the last one.
    this.context = canvas.getContext('2d', { alpha, desynchronized: !alpha }) as CanvasImageData;
  }

  show(drawing: Drawing, { width, height }: Size, background?: number): void {
    if (width !== this.frame.width || height !== this.frame.height) {
      this.frame = new Frame(width, height);
      this.image = new ImageData(width, height);
      this.words = new Uint32Array(this.image.data.buffer);
      Object.assign(this.canvas, { width, height });
    }
    plot(drawing, this.frame, background);
    paint(this.frame, this.words);
    if (this.image) this.context.putImageData(this.image, 0, 0);
  }
}

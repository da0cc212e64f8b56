import { DrawList } from '../../../glyphs/draw-list.ts';
import { Frame, paint } from '../../../glyphs/frame.ts';
import { plot } from '../../../glyphs/plotter.ts';

/** A canvas that shows draw lists, enlarged without blending. */
export class Display {
  readonly list = new DrawList();
  frame = new Frame(0, 0);
  /** Device pixels to one font pixel. */
  scale = 1;
  private image?: ImageData;
  private words = new Uint32Array();
  private cssPixel = 0;
  private readonly context: CanvasRenderingContext2D;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    { alpha = false } = {},
  ) {
    // A whole frame goes up in one call, so the browser need not keep a copy of the last one.
    this.context = canvas.getContext('2d', { alpha, desynchronized: !alpha })!;
  }

  /** Does nothing if nothing has changed, so it can be called on every frame. */
  resize(width: number, height: number, scale: number): void {
    const cssPixel = scale / devicePixelRatio;
    if (width === this.frame.width && height === this.frame.height && cssPixel === this.cssPixel) return;
    this.scale = scale;
    this.cssPixel = cssPixel;
    this.frame = new Frame(width, height);
    this.image = new ImageData(width, height);
    this.words = new Uint32Array(this.image.data.buffer);
    Object.assign(this.canvas, { width, height });
    Object.assign(this.canvas.style, { width: `${width * cssPixel}px`, height: `${height * cssPixel}px` });
  }

  fillWindow(scale: number): void {
    const fit = (length: number): number => Math.max(1, Math.ceil((length * devicePixelRatio) / scale));
    this.resize(fit(innerWidth), fit(innerHeight), scale);
  }

  /** Plots the list, shows it, and clears it for the next frame. */
  show(background?: number): void {
    plot(this.list, this.frame, background);
    paint(this.frame, this.words);
    if (this.image) this.context.putImageData(this.image, 0, 0);
    this.list.clear();
  }
}

/** Calls `draw` on every frame with the seconds since the last. A hidden tab or a stall is never made up for. */
export function animate(draw: (elapsed: number) => void): () => void {
  const LONGEST_FRAME = 0.1;
  let last: number | undefined;
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    const elapsed = Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME);
    last = now;
    draw(elapsed);
  });
  return () => cancelAnimationFrame(request);
}

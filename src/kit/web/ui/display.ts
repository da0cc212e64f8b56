import type { Size } from '../../../core/grid.ts';
import { DrawList } from '../../../glyphs/draw-list.ts';
import { PlottedCanvas, type Output } from './plotted-canvas.ts';

/** A canvas that shows draw lists, enlarged without blending. */
export class Display {
  readonly list = new DrawList();
  /** In font pixels. */
  size: Size = { width: 0, height: 0 };
  /** Device pixels to one font pixel. */
  scale = 1;
  output: Output;
  private cssPixel = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    { alpha = false } = {},
  ) {
    this.output = new PlottedCanvas(canvas, alpha);
  }

  /** Does nothing if nothing has changed, so it can be called on every frame. */
  resize(width: number, height: number, scale: number): void {
    const cssPixel = scale / devicePixelRatio;
    if (width === this.size.width && height === this.size.height && cssPixel === this.cssPixel) return;
    this.scale = scale;
    this.cssPixel = cssPixel;
    this.size = { width, height };
    Object.assign(this.canvas.style, { width: `${width * cssPixel}px`, height: `${height * cssPixel}px` });
  }

  /** Covers an area of device pixels. */
  fill({ width, height }: Size, scale: number): void {
    const fit = (length: number): number => Math.max(1, Math.ceil(length / scale));
    this.resize(fit(width), fit(height), scale);
  }

  /** Plots the list, shows it, and clears it for the next frame. */
  show(background?: number): void {
    this.output.show(this.list, this.size, background);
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

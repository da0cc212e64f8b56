import type { Size } from '../../../core/grid.ts';
import type { Label } from '../../../glyphs/label.ts';
import { PALETTES } from '../../../glyphs/palettes.ts';
import { settings } from '../storage/settings.ts';
import type { Order } from './label-layer.worker.ts';

/**
 * Small text that moves on every frame, in the menus' font pixels. A worker draws it, since to move even one element
 * costs the page half as much again as the whole picture.
 */
export class LabelLayer {
  private readonly worker = new Worker(new URL('./label-layer.worker.ts', import.meta.url), { type: 'module' });
  private shown = '';

  constructor(canvas: HTMLCanvasElement) {
    const handed = canvas.transferControlToOffscreen();
    this.worker.postMessage(handed satisfies Order, [handed]);
  }

  /** The labels that `show` may place from now on, and the canvas's size. */
  prepare(labels: readonly Label[], size: Size): void {
    this.worker.postMessage({ labels, size, palette: PALETTES[settings.palette] } satisfies Order);
    this.shown = 'nothing yet';
  }

  /** For each label to be shown: its index, and the x and y of its top left. */
  show(places: number[]): void {
    const wanted = places.join();
    if (wanted !== this.shown) this.worker.postMessage(places satisfies Order);
    this.shown = wanted;
  }

  stop(): void {
    this.worker.terminate();
  }
}

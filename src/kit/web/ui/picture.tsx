import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box, Size } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { BLANK } from '../../../glyphs/frame.ts';
import type { Ramp } from '../../../glyphs/palette.ts';
import type { Sprite } from '../../../glyphs/sprite.ts';
import { settings } from '../storage/settings.ts';
import { Display, animate } from './display.ts';
import { interfaceScale, windowSize } from './scale.ts';

/** Fills a list for a picture of a size in font pixels, at a time in seconds. */
export type Painter = (list: DrawList, size: Size, time: number) => void;

interface Pace {
  readonly animated: boolean;
  readonly alpha: boolean;
  readonly frameRate?: number;
  /** Asked on every frame. Time stands still while it is true. */
  readonly isHeld?: () => boolean;
}

/** Keeps a canvas painted: after each render and resize, and on every frame if it is animated. */
function usePainter(
  paint: (display: Display, time: number) => void,
  { animated, alpha, frameRate = Infinity, isHeld }: Pace,
): (canvas: HTMLCanvasElement | null) => void {
  const state = useRef<{ display?: Display; time: number; paint: typeof paint }>({ time: 0, paint }).current;
  state.paint = paint;
  const repaint = (): void => {
    if (state.display) state.paint(state.display, state.time);
  };
  useLayoutEffect(repaint);
  useLayoutEffect(() => {
    addEventListener('resize', repaint);
    const advance = (elapsed: number): void => {
      if (isHeld?.()) return;
      const shown = Math.floor(state.time * frameRate);
      state.time += elapsed;
      if (frameRate === Infinity || Math.floor(state.time * frameRate) !== shown) repaint();
    };
    const stop = animated ? animate(advance) : undefined;
    return () => {
      removeEventListener('resize', repaint);
      stop?.();
    };
  }, [animated, frameRate]);
  return (canvas) => {
    if (canvas) state.display ??= new Display(canvas, { alpha });
  };
}

export interface PictureProps extends Size {
  readonly draw: Painter;
  readonly scale?: number;
  readonly animated?: boolean;
}

/** A plotted picture inside a menu. What it leaves undrawn is see-through. */
export function Picture({ width, height, draw, scale = 2, animated = false }: PictureProps): VNode {
  const paint = (display: Display, time: number): void => {
    display.resize(width, height, scale * interfaceScale());
    draw(display.list, display.size, time);
    display.show(BLANK);
  };
  return <canvas ref={usePainter(paint, { animated, alpha: true })} aria-hidden="true" />;
}

export interface IconProps {
  readonly sprite: Sprite;
  readonly ramp?: Ramp;
  readonly scale?: number;
  /** The part of the sprite's plane to show. By default, just what it covers. */
  readonly box?: Box;
}

export function Icon({ sprite, ramp, scale = 2, box = sprite.raster.bounds }: IconProps): VNode {
  const draw: Painter = (list) => list.sprite(sprite, -box.x, -box.y, ramp);
  return <Picture width={box.width} height={box.height} scale={scale} draw={draw} />;
}

export interface BackdropProps {
  readonly draw: Painter;
  readonly animated?: boolean;
  /** The scene is enlarged as far as still shows this many font pixels. */
  readonly least?: Size;
  /** Paints only this often a second, for a scene that is large and slow. */
  readonly frameRate?: number;
}

/** A plotted scene that fills the window behind a `Screen`: 640×360 font pixels in a 1280×720 window. */
export function Backdrop({
  draw,
  animated = true,
  least = { width: 620, height: 320 },
  frameRate,
}: BackdropProps): VNode {
  const paint = (display: Display, time: number): void => {
    const fit = Math.min(innerWidth / least.width, innerHeight / least.height);
    display.fill(windowSize(), Math.max(1, Math.floor(fit * devicePixelRatio)));
    draw(display.list, display.size, time);
    display.show();
  };
  const options = { animated, alpha: false, frameRate, isHeld: () => settings.reducedMotion };
  return <canvas ref={usePainter(paint, options)} class="display" aria-hidden="true" />;
}

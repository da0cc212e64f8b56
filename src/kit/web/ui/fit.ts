// How large menus are drawn in a window. All lengths are in device pixels, unless they are said to be font pixels.
import type { Size } from '../../../core/grid.ts';

/** A line of small text, 16 font pixels high, takes at least 1/45 of the window's shorter side. */
const SHORTER_SIDE = 16 * 45;
/** The least room, in font pixels, that every screen is laid out for: a small phone, upright or sideways. */
const SMALLEST: readonly Size[] = [
  { width: 360, height: 553 },
  { width: 640, height: 360 },
];
/** Text grows by up to this much if that makes its pixels more even. */
const ROUNDING = 1.15;

/** A small window is `compact`, and a phone is also `slim` or `shallow`, by the way it is held. */
export function formsOf({ width, height }: Size, scale: number): Record<'compact' | 'slim' | 'shallow', boolean> {
  const [across, down] = [Math.round(width / scale), Math.round(height / scale)];
  return { compact: across < 1100 || down < 600, slim: across < 640, shallow: across >= 640 && down < 520 };
}

/** Device pixels to one font pixel. `ratio` is the screen's own, and `size` what the player asks for, where 1 is usual. */
export function scaleFor(window: Size, ratio: number, size: number): number {
  const most = Math.max(...SMALLEST.map(({ width, height }) => Math.min(window.width / width, window.height / height)));
  const usual = Math.max(ratio, Math.min(window.width, window.height) / SHORTER_SIDE);
  const wanted = Math.max(1, Math.min(usual * size, most));
  const formAt = (scale: number): string => JSON.stringify(formsOf(window, scale));
  // Whole pixels are sharp, and at a half step the large text still is.
  const evener = [1, 2, 4].map((steps) => Math.ceil(wanted * steps - 1e-6) / steps);
  return (
    evener.find((scale) => scale <= Math.min(most, wanted * ROUNDING) && formAt(scale) === formAt(wanted)) ?? wanted
  );
}

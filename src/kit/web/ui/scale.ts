import { useLayoutEffect } from 'preact/hooks';
import type { Size } from '../../../core/grid.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { formsOf, scaleFor } from './fit.ts';
import { useRedraw } from './redraw.ts';

/** The window in device pixels. */
export function windowSize(): Size {
  return { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio };
}

/** The browser's zoom, as far as the page has seen it change. */
function browserZoom(): number {
  return settings.browserZoom?.ratio === devicePixelRatio ? settings.browserZoom.by : 1;
}

/** Device pixels to one pixel of the font in menus. */
export function interfaceScale(): number {
  const zoom = browserZoom();
  return scaleFor(windowSize(), devicePixelRatio / zoom, (zoom * settings.textSize) / 100);
}

/** CSS pixels to one pixel of the font in menus. */
export function interfacePixel(): number {
  return interfaceScale() / devicePixelRatio;
}

/** The window in font pixels. The caller is drawn again when that changes. */
export function useRoom(): Size {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    addEventListener('resize', redraw);
    return () => removeEventListener('resize', redraw);
  }, []);
  return { width: Math.round(innerWidth / interfacePixel()), height: Math.round(innerHeight / interfacePixel()) };
}

/** Sets `--px` to one font pixel, which makes 1rem one line of small text, and gives the page the classes of its form. */
export function keepInterfaceScaled(): void {
  let last = { ratio: devicePixelRatio, width: windowSize().width, zoom: browserZoom() };
  const apply = (): void => {
    const [ratio, window] = [devicePixelRatio, windowSize()];
    // Zooming changes the ratio and leaves the window as it is. A move to a denser screen changes both.
    if (ratio !== last.ratio && Math.abs(window.width - last.width) <= 2 * Math.max(ratio, last.ratio))
      changeSettings({ browserZoom: { ratio, by: (last.zoom * ratio) / last.ratio } });
    last = { ratio, width: window.width, zoom: browserZoom() };
    const root = document.documentElement;
    root.style.setProperty('--px', `${interfacePixel()}px`);
    for (const [form, isOn] of Object.entries(formsOf(window, interfaceScale()))) root.classList.toggle(form, isOn);
  };
  apply();
  addEventListener('resize', apply);
}

/** Has everything measure itself again, after a setting that changes sizes. */
export function rescaleInterface(): void {
  dispatchEvent(new Event('resize'));
}

/** Whether menus take their small layout. */
export function isCompact(): boolean {
  return document.documentElement.classList.contains('compact');
}

/** Menus are laid out for this many pixels, and grow by whole steps on a larger screen. */
const DESIGN = { width: 1240, height: 640 };

/** Device pixels to one pixel of the font in menus. It is whole, so that text is never blurred. */
export function interfaceScale(): number {
  const fit = Math.min(innerWidth / DESIGN.width, innerHeight / DESIGN.height);
  return Math.max(1, Math.floor(devicePixelRatio), Math.floor(fit * devicePixelRatio));
}

/**
 * Sets `--px` to one such pixel, which makes 1rem one line of small text. A small window is `compact`, and a phone
 * is also `slim` or `shallow`, by the way it is held.
 */
export function keepInterfaceScaled(): void {
  const apply = (): void => {
    const pixel = interfaceScale() / devicePixelRatio;
    const root = document.documentElement;
    root.style.setProperty('--px', `${pixel}px`);
    const [width, height] = [innerWidth / pixel, innerHeight / pixel];
    root.classList.toggle('compact', width < 1100 || height < 600);
    root.classList.toggle('slim', width < 640);
    root.classList.toggle('shallow', width >= 640 && height < 520);
  };
  apply();
  addEventListener('resize', apply);
}

/** Whether menus take their small layout. */
export function isCompact(): boolean {
  return document.documentElement.classList.contains('compact');
}

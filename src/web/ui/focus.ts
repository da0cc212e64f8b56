import { STEPS, type Direction } from '../../core/grid.ts';

export function focusablesIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('button, input:not([type=file]), a[href], [tabindex="0"]')].filter(
    (element) => element.getClientRects().length > 0,
  );
}

/** Puts the focus on the element marked `data-autofocus`, or on the first that takes it. */
export function focusFirst(root: HTMLElement): void {
  (root.querySelector<HTMLElement>('[data-autofocus]') ?? focusablesIn(root)[0] ?? root).focus();
}

/** Moves the focus to the nearest element in a direction, or round to the far end of the same row or column. */
export function moveFocus(root: HTMLElement, direction: Direction): boolean {
  const from = document.activeElement?.getBoundingClientRect();
  if (!from || document.activeElement === root) return false;
  const step = STEPS[direction];
  const options = focusablesIn(root)
    .filter((element) => element !== document.activeElement)
    .map((element) => {
      const to = element.getBoundingClientRect();
      const gapX = Math.max(to.left - from.right, from.left - to.right);
      const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
      const dx = (to.left + to.right - from.left - from.right) / 2;
      const dy = (to.top + to.bottom - from.top - from.bottom) / 2;
      const [gap, sideGap, offset] = step.x === 0 ? [gapY, gapX, dx] : [gapX, gapY, dy];
      const along = dx * step.x + dy * step.y;
      // Elements that overlap sideways come first, so that a column is walked before its neighbour.
      const cost = (sideGap < 0 ? 0 : 1000 + 2 * sideGap) + Math.abs(offset) / 10 + Math.sign(along) * gap;
      return { element, along, cost, isClear: gap > -4, isInLine: sideGap < 0 };
    })
    .filter((option) => option.isClear)
    .sort((a, b) => a.cost - b.cost);
  const next = options.find((option) => option.along > 0) ?? options.find((option) => option.isInLine);
  next?.element.focus();
  return next !== undefined;
}

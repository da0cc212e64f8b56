import { STEPS, type Direction } from '../../../core/grid.ts';

const FOCUSABLE = 'button, input:not([type=file]), a[href], [tabindex="0"]';
/** The share of its height by which a key scrolls a text. */
const SCROLL_STEP = 0.6;

/** Lets each text that is too long for its box take the focus, so that keys and gamepads can scroll it. */
export function offerLongTexts(root: HTMLElement): void {
  for (const box of root.querySelectorAll<HTMLElement>('.scrolls')) {
    if (box.scrollHeight > box.clientHeight + 1 && !box.querySelector(FOCUSABLE)) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  }
}

export function focusablesIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((element) => element.getClientRects().length > 0);
}

/** Scrolls the text that has the focus. Returns whether there was any further to go. */
function scrollText(by: number): boolean {
  const box = document.activeElement!;
  const before = box.scrollTop;
  if (box.matches('.scrolls')) box.scrollBy(0, by * SCROLL_STEP * box.clientHeight);
  return box.scrollTop !== before;
}

/** Puts the focus on the element marked `data-autofocus`, or on the first control. */
export function focusFirst(root: HTMLElement): void {
  const all = focusablesIn(root);
  const first = root.querySelector<HTMLElement>('[data-autofocus]') ?? all.find((each) => !each.matches('.scrolls'));
  enter(first ?? all[0] ?? root);
}

/** The list from which an element can be selected: the group around it, or else its parent. */
function listOf(element: Element | null): Element | undefined {
  if (!element?.hasAttribute('data-selects')) return undefined;
  return element.closest('[role=group]') ?? element.parentElement!;
}

/** The focus selects what it lands on, so it enters a list at what is selected already. */
function enter(element: HTMLElement | undefined): void {
  const list = listOf(element ?? null);
  const selected = list !== listOf(document.activeElement) && list?.querySelector<HTMLElement>('[aria-current]');
  (selected || element)?.focus();
}

/** Moves the focus to the next or the previous control. A list counts as one, so that passing it selects nothing else. */
export function stepFocus(root: HTMLElement, by: 1 | -1): void {
  const all = by > 0 ? focusablesIn(root) : focusablesIn(root).reverse();
  const at = all.indexOf(document.activeElement as HTMLElement);
  const ahead = [...all.slice(at + 1), ...all.slice(0, at + 1)];
  const list = listOf(document.activeElement);
  enter(ahead.find((element) => !list || listOf(element) !== list) ?? ahead[0]);
}

/** Moves the focus to the nearest element in a direction, or round to the far end of the same row or column. */
export function moveFocus(root: HTMLElement, direction: Direction): boolean {
  const from = document.activeElement?.getBoundingClientRect();
  if (!from || document.activeElement === root) return false;
  const step = STEPS[direction];
  if (scrollText(step.y)) return true;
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
  enter(next?.element);
  return next !== undefined;
}

import { MENU_SOUNDS } from '../audio/menu-sounds.ts';
import { playSound } from '../audio/sound.ts';
import { meaningOf } from '../input/bindings.ts';
import { focusFirst, focusablesIn, moveFocus } from './focus.ts';
import { DIRECTION_KEYS } from './keys.ts';

/** Handlers by `event.code`. */
export type Handlers = Readonly<Record<string, (() => void) | undefined>>;

/** A gamepad's A presses what has the focus, B and Start go back, and the shoulders step through all that can have it. */
const PAD: Readonly<Record<string, string>> = {
  Pad0: 'Press',
  Pad1: 'Escape',
  Pad9: 'Escape',
  Pad4: 'Untab',
  Pad5: 'Tab',
};
const PRESSES = ['Enter', 'NumpadEnter', 'Space', 'KeyE', 'Press'];
/** These work every menu, whatever a game has bound them to. */
const FIXED = /^(Arrow|Escape|Enter|NumpadEnter|Space|Tab)/;
const LEAVE_A_FIELD = ['ArrowUp', 'ArrowDown', 'Escape', 'Tab', 'Untab'];

function codeOf({ code, shiftKey, isTrusted }: KeyboardEvent, keys: Handlers): string {
  if (code === 'Tab' && shiftKey) return 'Untab';
  if (keys[code] && !isTrusted) return code;
  const meaning = meaningOf(code);
  return PAD[code] ?? (keys[meaning] || !FIXED.test(code) ? meaning : code);
}

/** Returns whether the key did something on a screen. */
export function pressOn(root: HTMLElement, event: KeyboardEvent, keys: Handlers = {}, onBack?: () => void): boolean {
  if (!root.contains(document.activeElement)) focusFirst(root);
  const focused = document.activeElement as HTMLElement;
  const isTyping = focused instanceof HTMLInputElement && event.isTrusted;
  const code = codeOf(event, isTyping ? {} : keys);
  if (isTyping && !(FIXED.test(event.code) && LEAVE_A_FIELD.includes(code))) return false;

  const direction = DIRECTION_KEYS[code];
  const action = keys[code] ?? (code === 'Escape' ? onBack : PRESSES.includes(code) ? () => press(focused) : undefined);
  if (action) {
    // A key still held from the last screen must not press anything on this one.
    if (!event.repeat || direction) action();
  } else if (direction) {
    if (moveFocus(root, direction)) playSound(MENU_SOUNDS.move);
  } else if (code === 'Tab' || code === 'Untab') {
    const all = focusablesIn(root);
    all.at((all.indexOf(focused) + (code === 'Tab' ? 1 : -1)) % all.length)?.focus();
  } else {
    return false;
  }
  return true;
}

function press(element: HTMLElement): void {
  if (element instanceof HTMLInputElement && element.type !== 'checkbox') {
    void import('../input/letter-board.tsx').then(({ typeInto }) => typeInto(element));
  } else {
    element.click();
  }
}

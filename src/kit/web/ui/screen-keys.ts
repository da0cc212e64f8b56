import { MENU_SOUNDS } from '../audio/menu-sounds.ts';
import { playSound } from '../audio/sound.ts';
import { isControl, meaningOf } from '../input/bindings.ts';
import { noteChoice } from '../input/gestures.ts';
import { promptedCode } from '../input/layout.ts';
import { focusFirst, moveFocus, stepFocus } from './focus.ts';
import { DIRECTION_KEYS } from './keys.ts';

/** Handlers by `event.code`, or by a sign such as `?`, wherever the keyboard has it. */
export type Handlers = Readonly<Record<string, (() => void) | undefined>>;

export interface ScreenKeys {
  /** They come before the usual keys. */
  readonly keys?: Handlers;
  /** Those of them whose quick presses are all meant. The keys for directions always are. */
  readonly repeats?: readonly string[];
  /** Escape calls this, and so does a click on its hint. */
  readonly onBack?: () => void;
}

/** A gamepad's A presses what has the focus, B and Start go back, and the shoulders step through all that can have it. */
const PAD: Readonly<Record<string, string>> = {
  Pad0: 'Press',
  Pad1: 'Escape',
  Pad9: 'Escape',
  Pad4: 'Untab',
  Pad5: 'Tab',
};
const PRESSES = ['Enter', 'NumpadEnter', 'Space', 'KeyE', 'Press'];
const LEAVE_A_FIELD = ['ArrowUp', 'ArrowDown', 'Escape', 'Tab', 'Untab'];

const worksMenus = (code: string): boolean =>
  code in DIRECTION_KEYS || PRESSES.includes(code) || code === 'Escape' || code === 'Tab';

/** Which of a screen's handlers, or of the usual keys, a press is for. Rebinding moves only a game's own controls. */
function codeOf(event: KeyboardEvent, keys: Handlers): string {
  if (event.code === 'Tab' && event.shiftKey) return 'Untab';
  if (!event.isTrusted && keys[event.code]) return event.code;
  if (event.key.length === 1 && keys[event.key]) return event.key;
  for (const code of [promptedCode(event), event.code]) {
    const meaning = meaningOf(code);
    if (keys[code] && !isControl(code)) return code;
    if (keys[meaning] && isControl(meaning) && !PAD[code]) return meaning;
  }
  const { code } = event;
  // Its handler has moved to another key, so it only works the menu.
  if (keys[code]) return PRESSES.includes(code) ? 'Press' : code.startsWith('Arrow') ? code : '';
  const meaning = meaningOf(code);
  return PAD[code] ?? (worksMenus(code) ? code : worksMenus(meaning) && meaning !== 'Space' ? meaning : '');
}

/** Returns whether the key did something on a screen. */
export function pressOn(root: HTMLElement, event: KeyboardEvent, { keys = {}, repeats, onBack }: ScreenKeys): boolean {
  if (!root.contains(document.activeElement)) focusFirst(root);
  const focused = document.activeElement as HTMLElement;
  const isTyping = focused instanceof HTMLInputElement && event.isTrusted;
  const code = codeOf(event, isTyping ? {} : keys);
  if (isTyping && !(LEAVE_A_FIELD.includes(event.code) && LEAVE_A_FIELD.includes(code))) return false;

  const direction = DIRECTION_KEYS[code];
  const handler = keys[code] ?? (code === 'Escape' ? onBack : undefined);
  if (handler) {
    if (event.repeat && !direction) return true;
    if (!direction && !repeats?.includes(code)) noteChoice();
    handler();
  } else if (PRESSES.includes(code)) {
    if (!event.repeat) press(focused);
  } else if (direction) {
    if (moveFocus(root, direction)) playSound(MENU_SOUNDS.move);
  } else if (code === 'Tab' || code === 'Untab') {
    stepFocus(root, code === 'Tab' ? 1 : -1);
  } else {
    return false;
  }
  return true;
}

function press(element: HTMLElement): void {
  if (element instanceof HTMLInputElement && element.type !== 'checkbox') {
    noteChoice();
    void import('../input/letter-board.tsx').then(({ typeInto }) => typeInto(element));
  } else {
    element.click();
  }
}

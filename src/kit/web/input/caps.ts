// What keys and buttons are called on screen.
import { CONTROLS, boundTo, inForce, isControl, isPadCode, padCode, type Scope } from './bindings.ts';
import type { Device } from './device.ts';
import { markOn } from './layout.ts';

const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Start', 'LS', 'RS'];
const CAPS: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  Backspace: 'Bksp',
  ShiftLeft: 'Shift',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
};

export function nameOfCode(code: string): string {
  if (isPadCode(code)) return BUTTONS[Number(code.slice(3))] ?? code;
  return CAPS[code] ?? markOn(code) ?? spelled(code);
}

/** "ShiftLeft" is "Left Shift", "Numpad1" is "Num 1", and "CapsLock" is "Caps Lock". */
function spelled(code: string): string {
  return code
    .replace(/^(.+)(Left|Right)$/, '$2$1')
    .replace(/^(Key|Digit)/, '')
    .replace('Numpad', 'Num')
    .replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

/** What to press on a device for a control, by its usual code. It is empty if there is nothing. */
export function capFor(usual: string, device: Device, scope: Scope | undefined = inForce.scope): string {
  if (device === 'touch') return '';
  if (device !== 'pad') return nameOfCode(isControl(usual, scope) ? boundTo(usual, scope) : usual);
  const button = scope && CONTROLS[scope].find(([, code]) => code === usual)?.[2];
  return button === undefined ? '' : nameOfCode(boundTo(padCode(button), scope));
}

/** Menus keep these keys whatever is rebound, and a gamepad has these buttons for them. */
const OF_MENUS: Readonly<Record<string, string>> = {
  Esc: 'B',
  Enter: 'A',
  Arrows: '┼',
  '↑↓': '↑↓',
  '←→': '←→',
  '↑↓←→': '┼',
};

const WORDS: Readonly<Record<string, string>> = { Space: 'Space', Shift: 'ShiftLeft' };

/** As `capFor`, by what is on the usual key of an English keyboard, such as `E`, `3`, `Esc` or `?`. */
export function capLike(cap: string, device: Device): string {
  const usual = /^[A-Z]$/.test(cap) ? `Key${cap}` : /^\d$/.test(cap) ? `Digit${cap}` : (WORDS[cap] ?? '');
  if (usual) return capFor(usual, device);
  return device === 'touch' ? '' : device === 'pad' ? (OF_MENUS[cap] ?? '') : cap;
}

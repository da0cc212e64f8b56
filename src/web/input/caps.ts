// What keys and buttons are called on screen.
import { CONTROLS, boundTo, inForce, isPadCode, padCode, type Scope } from './bindings.ts';
import type { Device } from './device.ts';

const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Start', 'LS', 'RS'];
const CAPS: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  Backspace: 'Bksp',
  Slash: '?',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** The letter on each key, where the browser tells it. Without this a French keyboard would be told of Q for its A. */
let layout: ReadonlyMap<string, string> | undefined;

export function learnLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?: () => Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap?.().then(
    (map) => (layout = map),
    () => undefined,
  );
}

export function nameOfCode(code: string): string {
  if (isPadCode(code)) return BUTTONS[Number(code.slice(3))] ?? code;
  const letter = layout?.get(code);
  return letter && /^[a-z]$/.test(letter) ? letter.toUpperCase() : (CAPS[code] ?? code.replace(/^(Key|Digit)/, ''));
}

/** What to press on a device for a control, by its usual code. It is empty if there is nothing. */
export function capFor(usual: string, device: Device, scope: Scope | undefined = inForce.scope): string {
  if (device === 'touch') return '';
  if (device !== 'pad') return nameOfCode(boundTo(usual, scope));
  const button = scope && CONTROLS[scope].find(([, code]) => code === usual)?.[2];
  return button === undefined ? '' : nameOfCode(boundTo(padCode(button), scope));
}

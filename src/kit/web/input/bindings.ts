// Games know their keys by the usual codes. Rebinding swaps two codes, so no key is ever lost or has two jobs.
import { changeSettings, settings } from '../storage/settings.ts';

export type Scope = 'adventure' | 'cards' | 'legends';

/** Something that a key does: its usual `event.code`, and the number of its usual button on a standard gamepad. */
export type Control = readonly [name: string, code: string, button?: number];

const WALKING: readonly Control[] = [
  ['Up', 'KeyW'],
  ['Left', 'KeyA'],
  ['Down', 'KeyS'],
  ['Right', 'KeyD'],
  ['Up, too', 'ArrowUp'],
  ['Left, too', 'ArrowLeft'],
  ['Down, too', 'ArrowDown'],
  ['Right, too', 'ArrowRight'],
];

export const CONTROLS: Readonly<Record<Scope, readonly Control[]>> = {
  adventure: [
    ['Attack', 'Space', 2],
    ['Dodge', 'ShiftLeft', 5],
    ['Talk or use', 'KeyE', 0],
    ['Cast', 'KeyF', 3],
    ['Active', 'KeyQ', 1],
    ['Buy', 'KeyP'],
    ['Bag', 'KeyI', 4],
    ['Crafting', 'KeyC'],
    ['Quests', 'KeyJ', 6],
    ['Letters', 'KeyK'],
    ['Map', 'KeyM', 8],
    ['Follow the pointer', 'KeyG', 7],
    ['Look around', 'KeyL', 10],
    ['Pause', 'Escape', 9],
    ['Online: chat', 'KeyT'],
    ['Online: the room', 'KeyR', 11],
    ['Online: build', 'KeyB'],
    ['Online: visit, to party', 'KeyV'],
    ...WALKING,
  ],
  cards: [
    ['Perform', 'Enter', 2],
    ['Take back', 'Backspace', 3],
    ...Array.from('ASDFGHJK', (letter, index): Control => [`Card ${index + 1}`, `Key${letter}`]),
  ],
  legends: [
    ['Attack', 'KeyF', 2],
    ['Cast', 'KeyC', 7],
    ['Skill', 'KeyV', 10],
    ['Hint', 'KeyH', 3],
    ['Undo', 'KeyZ', 6],
    ['Drink', 'KeyQ'],
    ['Equip', 'KeyE'],
    ['Shop', 'KeyB', 8],
    ['Outfit', 'KeyO'],
    ['Clear or challenge', 'KeyX'],
    ['Teleport', 'KeyT'],
    ['Recall or change rows', 'KeyR'],
    ['Pass', 'Space'],
    ['Statistics', 'KeyI'],
    ...[1, 2, 3].map((number): Control => [`Hero ${number}`, `Digit${number}`]),
    ...WALKING,
  ],
};

/** The game whose keys are in force. */
export const inForce: { scope?: Scope } = {};

export const padCode = (button: number): string => `Pad${button}`;
export const isPadCode = (code: string): boolean => code.startsWith('Pad');

/** Whether a code is the usual one of something that can be rebound. A menu's own keys cannot. */
export function isControl(usual: string, scope = inForce.scope): boolean {
  return scope !== undefined && CONTROLS[scope].some(([, code]) => code === usual);
}

function swapsIn(scope: Scope | undefined): Readonly<Record<string, string>> {
  return (scope && settings.bindings[scope]) ?? {};
}

/** The usual code of whatever a key or button does now. */
export function meaningOf(pressed: string, scope = inForce.scope): string {
  const usual = swapsIn(scope)[pressed] ?? pressed;
  const ofButton = scope && CONTROLS[scope].find(([, , button]) => button !== undefined && padCode(button) === usual);
  return ofButton ? ofButton[1] : usual;
}

/** The key or button that now does what a usual one did. */
export function boundTo(usual: string, scope = inForce.scope): string {
  return Object.entries(swapsIn(scope)).find(([, meaning]) => meaning === usual)?.[0] ?? usual;
}

export function rebind(scope: Scope, usual: string, pressed: string): boolean {
  const swaps = swapsIn(scope);
  const next = { ...swaps, [boundTo(usual, scope)]: swaps[pressed] ?? pressed, [pressed]: usual };
  const changed = Object.entries(next).filter(([code, meaning]) => code !== meaning);
  return changeSettings({ bindings: { ...settings.bindings, [scope]: Object.fromEntries(changed) } });
}

export function resetBindings(scope: Scope): boolean {
  return changeSettings({ bindings: { ...settings.bindings, [scope]: {} } });
}

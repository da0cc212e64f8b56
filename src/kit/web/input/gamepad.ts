// A gamepad speaks as a keyboard does: its buttons are the codes Pad0 to Pad11, and its cross and stick are the arrows.
import { padCode } from './bindings.ts';

const CROSS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const FIRST_OF_CROSS = 12;
/** A stick counts from the first lean until it is back within the second, so that it cannot flutter. */
const LEAN = { on: 0.55, off: 0.35 };
const REPEAT_MS = { first: 380, next: 110 };

/** When each code that is down repeats. */
const held = new Map<string, number>();

function codesOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): string[] {
  const leans = [-y, y, -x, x];
  return [
    ...buttons.slice(0, FIRST_OF_CROSS).flatMap(({ pressed }, button) => (pressed ? padCode(button) : [])),
    ...CROSS.filter(
      (code, at) => buttons[FIRST_OF_CROSS + at]?.pressed === true || leans[at]! > LEAN[held.has(code) ? 'off' : 'on'],
    ),
  ];
}

function tell(type: 'keydown' | 'keyup', code: string, repeat = false): void {
  const event = new KeyboardEvent(type, { code, key: code, repeat, bubbles: true, cancelable: true });
  (document.activeElement ?? document.body).dispatchEvent(event);
}

export function followGamepads(): void {
  let isPolling = false;
  const poll = (now: number): void => {
    // On any other pad, nobody knows which axis is the stick, and one that rests at its end would steer for ever.
    const pads = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
    const down = new Set(pads.flatMap(codesOf));
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
    for (const code of held.keys()) if (!down.has(code) && held.delete(code)) tell('keyup', code);
    for (const code of down) {
      const due = held.get(code);
      if (due !== undefined && (now < due || !CROSS.includes(code))) continue;
      held.set(code, now + (due === undefined ? REPEAT_MS.first : REPEAT_MS.next));
      tell('keydown', code, due !== undefined);
    }
  };
  addEventListener('gamepadconnected', () => {
    if (!isPolling) requestAnimationFrame(poll);
    isPolling = true;
  });
}

import { OPPOSITE } from '../../../core/grid.ts';
import { Kept } from '../../../core/kept.ts';
import { meaningOf } from '../../../kit/web/input/bindings.ts';
import { capFor } from '../../../kit/web/input/caps.ts';
import type { Device } from '../../../kit/web/input/device.ts';
import { noteChoice } from '../../../kit/web/input/gestures.ts';
import { promptedCode } from '../../../kit/web/input/layout.ts';
import { settings } from '../../../kit/web/storage/settings.ts';
import { DIRECTION_KEYS, isShortcut } from '../../../kit/web/ui/keys.ts';
import { isScreenOpen } from '../../../kit/web/ui/screen.tsx';
import type { Order } from '../engine/commands.ts';
import type { ControlNames } from '../scene/hud.ts';

export type MenuName = 'pause' | 'bag' | 'quests' | 'craft' | 'map' | 'letters';

/** What a key asks of the page rather than of the hero. */
export type Request = MenuName | 'follow' | 'look';

const BY_TOUCH: ControlNames = {
  walk: 'Drag',
  attack: 'Attack',
  dodge: 'Tap',
  interact: 'Use',
  cast: 'Cast',
  activate: 'Active',
  bag: 'Bag',
  craft: 'Menu',
};

const named = new Kept<ControlNames>();

/** Every picture asks for them, so they are kept until the device, the bindings or the keyboard's layout change. */
export function namesOn(device: Device): ControlNames {
  return named.of([device, settings.bindings, settings.keyMarks], () => lookUpNames(device));
}

function lookUpNames(device: Device): ControlNames {
  if (device === 'touch') return BY_TOUCH;
  const cap = (code: string): string => capFor(code, device, 'adventure').replace('Space', 'Spc');
  const walk = { keys: 'Arrows', mouse: 'Click', pad: 'Stick' }[device];
  return {
    walk,
    attack: cap('Space'),
    dodge: cap('ShiftLeft'),
    interact: cap('KeyE'),
    cast: cap('KeyF'),
    activate: cap('KeyQ'),
    bag: cap('KeyI'),
    craft: cap('KeyC') || cap('Escape'),
    buy: cap('KeyP') || undefined,
  };
}

const ORDER_KEYS: Readonly<Record<string, Order>> = {
  Space: { type: 'attack' },
  ShiftLeft: { type: 'dodge' },
  ShiftRight: { type: 'dodge' },
  KeyE: { type: 'interact' },
  KeyP: { type: 'buy' },
  Enter: { type: 'interact' },
  NumpadEnter: { type: 'interact' },
  KeyF: { type: 'cast' },
  KeyQ: { type: 'activate' },
};

const REQUEST_KEYS: Readonly<Record<string, Request>> = {
  Escape: 'pause',
  KeyI: 'bag',
  KeyJ: 'quests',
  KeyC: 'craft',
  KeyK: 'letters',
  KeyM: 'map',
  KeyG: 'follow',
  KeyL: 'look',
};

/** A direction key must be down this long before it walks on, so that a tap is one tile even for a quick hero. */
const HOLD_MS = 150;

/** A gamepad's cross always walks, whatever the keyboard's arrows are bound to. */
const codeOf = ({ code, isTrusted }: KeyboardEvent): string =>
  !isTrusted && DIRECTION_KEYS[code] ? code : meaningOf(code, 'adventure');

/** Turns keys and buttons into orders: one at once for each press, and more on the game's own timer while one is held. */
export class Controls {
  /** Oldest first. */
  private held: { code: string; since: number }[] = [];

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    const prompted = meaningOf(promptedCode(event), 'adventure');
    const code = event.isTrusted && (prompted in REQUEST_KEYS || prompted in ORDER_KEYS) ? prompted : codeOf(event);
    if (event.defaultPrevented || isScreenOpen() || isShortcut(event) || event.target instanceof HTMLInputElement)
      return;
    if (!REQUEST_KEYS[code] && !DIRECTION_KEYS[code] && !ORDER_KEYS[code]) return;
    event.preventDefault();
    if (!event.repeat) this.press(code);
  };

  private readonly onKeyUp = (event: KeyboardEvent): void => this.lift(codeOf(event));

  /** A key that is let go in another window or over a menu is never heard of again. */
  readonly release = (): void => {
    this.held = [];
  };

  constructor(
    private readonly order: (order: Order) => void,
    private readonly request: (request: Request) => void,
  ) {
    addEventListener('keydown', this.onKeyDown);
    addEventListener('keyup', this.onKeyUp);
    addEventListener('blur', this.release);
  }

  stop(): void {
    removeEventListener('keydown', this.onKeyDown);
    removeEventListener('keyup', this.onKeyUp);
    removeEventListener('blur', this.release);
  }

  /** By a key's usual code. */
  press(code: string): void {
    const request = REQUEST_KEYS[code];
    if (request) {
      if (request !== 'follow' && request !== 'look') noteChoice();
      this.request(request);
      return;
    }
    this.lift(code);
    this.held.push({ code, since: performance.now() });
    const order = ORDER_KEYS[code] ?? this.walking(-Infinity)!;
    // A dodge goes the way that is held.
    this.order(order.type === 'dodge' ? { ...order, direction: this.walking(-Infinity)?.direction } : order);
  }

  lift(code: string): void {
    this.held = this.held.filter((key) => key.code !== code);
  }

  /** For a stick: the arrows that it leans to, the stronger last. Only its first lean gives an order at once. */
  lean(codes: readonly string[]): void {
    const [first] = this.held.filter(({ code }) => DIRECTION_KEYS[code]);
    const since = first?.since ?? performance.now();
    this.held = [...codes.map((code) => ({ code, since })), ...this.held.filter(({ code }) => !DIRECTION_KEYS[code])];
    if (!first && codes.length > 0) this.order(this.walking(-Infinity)!);
  }

  /** What the keys that are down ask for now. The newest of walking and attacking wins. */
  heldOrder(): Order | undefined {
    const newest = this.held.findLast(({ code }) => DIRECTION_KEYS[code] ?? code === 'Space');
    return newest?.code === 'Space' ? ORDER_KEYS.Space : this.walking(HOLD_MS);
  }

  /** The newest direction wins, and the one before it slides along walls. */
  private walking(heldFor: number): Extract<Order, { type: 'move' }> | undefined {
    const keys = this.held.filter(({ code }) => DIRECTION_KEYS[code]).reverse();
    if (!keys.some(({ since }) => performance.now() - since >= heldFor)) return undefined;
    const [direction, ...older] = keys.map(({ code }) => DIRECTION_KEYS[code]!);
    return (
      direction && {
        type: 'move',
        direction,
        slide: older.find((other) => other !== direction && other !== OPPOSITE[direction]),
      }
    );
  }
}

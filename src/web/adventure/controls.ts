import type { Order } from '../../adventure/commands.ts';
import { OPPOSITE } from '../../core/grid.ts';
import type { ControlNames } from '../../scenes/adventure/hud.ts';
import { DIRECTION_KEYS, isShortcut } from '../ui/keys.ts';
import { isScreenOpen } from '../ui/screen.tsx';

export type MenuName = 'pause' | 'bag' | 'quests' | 'craft' | 'map';

export const KEY_NAMES: ControlNames = {
  walk: 'Arrows',
  attack: 'Spc',
  interact: 'E',
  cast: 'F',
  activate: 'Q',
  bag: 'I',
  craft: 'C',
  buy: 'P',
};

const ORDER_KEYS: Readonly<Record<string, Order>> = {
  Space: { type: 'attack' },
  KeyE: { type: 'interact' },
  Enter: { type: 'interact' },
  NumpadEnter: { type: 'interact' },
  KeyP: { type: 'buy' },
  KeyF: { type: 'cast' },
  KeyQ: { type: 'activate' },
};

const MENU_KEYS: Readonly<Record<string, MenuName>> = {
  Escape: 'pause',
  KeyI: 'bag',
  KeyJ: 'quests',
  KeyC: 'craft',
  KeyM: 'map',
};

/** A direction key must be down this long before it walks on, so that a tap is one tile even for a quick hero. */
const HOLD_MS = 150;

/** Turns keys into orders: one at once for each press, and more on the game's own timer while a key is held. */
export class Controls {
  /** Oldest first. */
  private held: { code: string; since: number }[] = [];

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    const { code } = event;
    const menu = MENU_KEYS[code];
    if (event.defaultPrevented || isScreenOpen() || isShortcut(event)) return;
    if (!menu && !DIRECTION_KEYS[code] && !ORDER_KEYS[code]) return;
    event.preventDefault();
    if (event.repeat) return;
    if (menu) {
      this.open(menu);
      return;
    }
    this.onKeyUp(event);
    this.held.push({ code, since: performance.now() });
    this.order(ORDER_KEYS[code] ?? this.walking(-Infinity)!);
  };

  private readonly onKeyUp = ({ code }: KeyboardEvent): void => {
    this.held = this.held.filter((key) => key.code !== code);
  };

  /** A key that is let go in another window or over a menu is never heard of again. */
  readonly release = (): void => {
    this.held = [];
  };

  constructor(
    private readonly order: (order: Order) => void,
    private readonly open: (menu: MenuName) => void,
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

  /** What the keys that are down ask for now. The newest of walking and attacking wins. */
  heldOrder(): Order | undefined {
    const newest = this.held.findLast(({ code }) => DIRECTION_KEYS[code] ?? code === 'Space');
    return newest?.code === 'Space' ? ORDER_KEYS.Space : this.walking(HOLD_MS);
  }

  /** The newest direction wins, and the one before it slides along walls. */
  private walking(heldFor: number): Order | undefined {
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

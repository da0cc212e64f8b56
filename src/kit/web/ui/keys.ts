import type { Direction } from '../../../core/grid.ts';

/** Keys are read by position, so WASD is the same four keys on every layout. */
export const DIRECTION_KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  KeyW: 'north',
  KeyD: 'east',
  KeyS: 'south',
  KeyA: 'west',
};

/** Shortcuts such as Ctrl-R belong to the browser. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

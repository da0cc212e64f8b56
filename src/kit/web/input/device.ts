import { useLayoutEffect } from 'preact/hooks';
import { useRedraw } from '../ui/redraw.ts';
import { isPadCode } from './bindings.ts';
import { onLayoutLearnt } from './layout.ts';

export type Device = 'keys' | 'mouse' | 'touch' | 'pad';

let current: Device = 'keys';
const listeners = new Set<() => void>();

/** What the player last used. Prompts name its keys or buttons. */
export function deviceInUse(): Device {
  return current;
}

function change(device: Device): void {
  document.documentElement.dataset.device = device;
  if (device === current) return;
  current = device;
  tellListeners();
}

function tellListeners(): void {
  for (const listener of listeners) listener();
}

export function followDevice(): void {
  change(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
  onLayoutLearnt(tellListeners);
  const onKey = ({ code, target, isTrusted }: KeyboardEvent): void => {
    // A phone's own keyboard sends keys too.
    if (!isTrusted || isPadCode(code)) change('pad');
    else if (!(target instanceof HTMLInputElement && current === 'touch')) change('keys');
  };
  addEventListener('keydown', onKey, { capture: true });
  // Each device has its own layout. So one counts once its click is over, or what it came down on would move under it.
  let pointer: Device | undefined;
  const onPointer = ({ pointerType, target }: PointerEvent): void => {
    pointer = pointerType === 'mouse' ? 'mouse' : 'touch';
    // In the world a finger is a stick, which never clicks, and an action's button acts as it comes down.
    if (pointer === 'touch' && !(target as Element).closest('.screen, button:not([data-code]), .shield'))
      change(pointer);
  };
  addEventListener('pointerdown', onPointer, { capture: true });
  addEventListener('click', ({ detail }) => detail > 0 && pointer && change(pointer));
}

/** The caller is drawn again when the device changes, or the names of its keys do. */
export function useDevice(): Device {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    listeners.add(redraw);
    return () => void listeners.delete(redraw);
  }, []);
  return current;
}

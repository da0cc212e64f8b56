import { useLayoutEffect, useState } from 'preact/hooks';
import { isPadCode } from './bindings.ts';

export type Device = 'keys' | 'mouse' | 'touch' | 'pad';

let current: Device = 'keys';
const listeners = new Set<(device: Device) => void>();

/** What the player last used. Prompts name its keys or buttons. */
export function deviceInUse(): Device {
  return current;
}

function change(device: Device): void {
  document.documentElement.dataset.device = device;
  if (device === current) return;
  current = device;
  for (const listener of listeners) listener(device);
}

export function followDevice(): void {
  change(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
  const onKey = ({ code, target, isTrusted }: KeyboardEvent): void => {
    // A phone's own keyboard sends keys too.
    if (!isTrusted || isPadCode(code)) change('pad');
    else if (!(target instanceof HTMLInputElement && current === 'touch')) change('keys');
  };
  addEventListener('keydown', onKey, { capture: true });
  // A mouse counts once its click is over, or what it had come down on might be gone by then.
  const onClick = (event: MouseEvent): void => {
    if (event.detail > 0 && current !== 'touch') change('mouse');
  };
  const onPointer = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'mouse') change('touch');
    else if (current === 'touch') change('mouse');
  };
  addEventListener('click', onClick);
  addEventListener('pointerdown', onPointer, { capture: true });
}

export function useDevice(): Device {
  const [device, setDevice] = useState(current);
  useLayoutEffect(() => {
    listeners.add(setDevice);
    return () => void listeners.delete(setDevice);
  }, []);
  return device;
}

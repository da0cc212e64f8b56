import type { VNode } from 'preact';
import { capFor } from '../input/caps.ts';
import { useDevice, type Device } from '../input/device.ts';

/** Menus keep these keys whatever is rebound, and a gamepad has these buttons for them. */
const OF_MENUS: Readonly<Record<string, string>> = {
  Esc: 'B',
  Enter: 'A',
  Arrows: '┼',
  '↑↓': '↑↓',
  '←→': '←→',
  '↑↓←→': '┼',
};

function captionOf(cap: string, code: string | undefined, device: Device): string {
  const usual =
    code ?? (/^[A-Z]$/.test(cap) ? `Key${cap}` : /^\d$/.test(cap) ? `Digit${cap}` : cap === 'Space' ? cap : undefined);
  if (usual !== undefined) return capFor(usual, device);
  return device === 'touch' ? '' : device === 'pad' ? (OF_MENUS[cap] ?? '') : cap;
}

export interface KeyProps {
  /** What is on the usual key. */
  readonly cap?: string;
  /** Its `event.code`, for a control that can be rebound and is no letter or digit. */
  readonly code?: string;
  readonly class?: string;
}

export function useCap({ cap = '', code }: KeyProps): string {
  return captionOf(cap, code, useDevice());
}

/** The key or button to press on the device in use, if it has one. */
export function Key(props: KeyProps): VNode | null {
  const caption = useCap(props);
  return caption ? <kbd class={props.class}>{caption}</kbd> : null;
}

/** Text in which a key in square brackets, such as `Shop [B]`, follows the device in use. */
export function Keyed({ text }: { readonly text: string }): VNode {
  const device = useDevice();
  const named = (_: string, cap: string): string => captionOf(cap, undefined, device).replace(/.+/, ' [$&]');
  return <>{text.replace(/ \[(\w+)\]/g, named)}</>;
}

import type { VNode } from 'preact';
import { capFor, capLike } from '../input/caps.ts';
import { useDevice } from '../input/device.ts';

export interface KeyProps {
  /** What is on the usual key. */
  readonly cap?: string;
  /** Its `event.code`, for a control that can be rebound and is no letter or digit. */
  readonly code?: string;
  readonly class?: string;
}

export function useCap({ cap = '', code }: KeyProps): string {
  const device = useDevice();
  return code === undefined ? capLike(cap, device) : capFor(code, device);
}

/** The key or button to press on the device in use, if it has one. */
export function Key(props: KeyProps): VNode | null {
  const caption = useCap(props);
  return caption ? <kbd class={props.class}>{caption}</kbd> : null;
}

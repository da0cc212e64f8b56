import type { VNode } from 'preact';
import { spansOf, withKeys } from '../../../core/markup.ts';
import { capLike } from '../input/caps.ts';
import { useDevice } from '../input/device.ts';

/** Returns a function that gives the keys in a sentence the names that they have on the device in use. */
export function useKeyed(): (marked: string) => string {
  const device = useDevice();
  return (marked) => withKeys(marked, (cap) => capLike(cap, device));
}

/** One of the game's own sentences, with its highlights and its keys. `core/markup.ts` describes the marks. */
export function Text({ children }: { readonly children: string }): VNode {
  const spans = spansOf(useKeyed()(children));
  return <>{spans.map(({ text, standsOut }) => (standsOut ? <em>{text}</em> : text))}</>;
}

/** A name, or anything else that a player wrote. It is shown whole, as it is, on as many lines as it needs. */
export function Name({ children, class: extra = '' }: { readonly children: string; readonly class?: string }): VNode {
  return <bdi class={extra}>{children}</bdi>;
}

/** Tells what has gone wrong, if anything has. */
export function Fault({ text }: { readonly text?: string }): VNode | null {
  return text === undefined ? null : (
    <p class="bad" role="alert">
      ‼ {text}
    </p>
  );
}

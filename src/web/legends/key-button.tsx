import type { VNode } from 'preact';
import { Key } from '../ui/key.tsx';
import type { Match } from './use-match.ts';

interface KeyButtonProps {
  readonly cap: string;
  readonly name: string;
  readonly onPress: () => void;
  readonly isDisabled?: boolean;
}

/** A key hint that can also be clicked. */
export function KeyButton({ cap, name, onPress, isDisabled }: KeyButtonProps): VNode {
  return (
    <button type="button" class="legends-key" aria-disabled={isDisabled ? true : undefined} onClick={onPress}>
      <Key cap={cap} /> {name}
    </button>
  );
}

/** The number keys choose a hero. */
export function heroKeys({ view, send }: Match): Record<string, () => void> {
  return Object.fromEntries(view.heroes.map(({ id }) => [`Digit${id + 1}`, () => send({ type: 'select', hero: id })]));
}

import type { VNode } from 'preact';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import type { Match } from './use-match.ts';

interface KeyButtonProps {
  readonly cap: string;
  readonly name: string;
  readonly onPress: () => void;
  /** It has nothing to do just now, and says why when it is pressed. */
  readonly isIdle?: boolean;
  readonly standsOut?: boolean;
}

/** A key hint that can also be clicked. */
export function KeyButton({ cap, name, onPress, isIdle, standsOut }: KeyButtonProps): VNode {
  return (
    <Button
      class={`focusable legends-key ${standsOut ? 'urged' : ''}`}
      with={{ 'aria-disabled': isIdle ? true : undefined }}
      isSilent
      onChoose={onPress}
    >
      <Key cap={cap} /> {name}
    </Button>
  );
}

/** The number keys choose a hero. */
export function heroKeys({ view, send }: Match): Record<string, () => void> {
  return Object.fromEntries(view.heroes.map(({ id }) => [`Digit${id + 1}`, () => send({ type: 'select', hero: id })]));
}

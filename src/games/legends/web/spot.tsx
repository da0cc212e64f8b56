import type { CSSProperties, ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { noteSelection } from '../../../kit/web/input/gestures.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';

interface SpotProps {
  readonly label: string;
  readonly class?: string;
  readonly style: CSSProperties;
  /** Whether one click or tap acts. With `mouse` only a click does, since pointing has shown what it will do. */
  readonly actsAtOnce: boolean | 'mouse';
  /** Tab enters the picture here. */
  readonly isSelected: boolean;
  readonly repeats?: boolean;
  /** Called for a press that does not act. */
  readonly onAim: () => void;
  readonly onAct?: () => void;
  readonly onPoint: () => void;
  readonly onUnpoint: () => void;
  readonly children?: ComponentChildren;
}

/** The spot that has the focus. A click or tap never leaves it on one, so the player is looking around by keys. */
export function focusedSpot(): HTMLElement | undefined {
  return document.querySelector<HTMLElement>('.legends-spot:focus') ?? undefined;
}

/** A cell or a monster on the picture. A first click or tap aims at it, and a second acts. Enter acts at once. */
export function Spot({ class: extra = '', style, actsAtOnce, onAim, onAct, ...button }: SpotProps): VNode {
  const isByMouse = useRef(false);
  const press = ({ detail }: MouseEvent): void => {
    const isByKey = detail === 0;
    if (!isByKey || onAct) focusedSpot()?.blur();
    if (onAct && (isByKey || (actsAtOnce === 'mouse' ? isByMouse.current : actsAtOnce))) {
      onAct();
    } else {
      onAim();
      noteSelection();
    }
  };
  return (
    <Button
      {...button}
      class={`legends-spot ${extra}`}
      isSilent
      onChoose={press}
      with={{
        style,
        // Tab stops at the picture once, and the arrows go on from there.
        'data-selects': '',
        onPointerDown: ({ pointerType }) => (isByMouse.current = pointerType === 'mouse'),
        onFocusOut: button.onUnpoint,
      }}
    />
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MENU_SOUNDS } from '../audio/menu-sounds.ts';
import { playSound } from '../audio/sound.ts';

interface Pressable {
  readonly onChoose: () => void;
  /** Why it cannot be chosen now. It keeps its place and can still be read. */
  readonly disabled?: string;
  readonly autofocus?: boolean;
  /** Its focus shows what choosing would do, so a finger's first tap only gives it the focus. */
  readonly previews?: boolean;
  readonly onFocus?: () => void;
  readonly children?: ComponentChildren;
}

/** A button with no look of its own beyond the focus, for cards, slots and cells. */
export function Button(props: Pressable & { readonly class?: string; readonly label?: string }): VNode {
  const isFirstTap = useRef(false);
  const onDown = ({ pointerType, currentTarget }: PointerEvent): void => {
    isFirstTap.current = props.previews === true && pointerType !== 'mouse' && document.activeElement !== currentTarget;
  };
  const press = ({ detail, currentTarget }: MouseEvent): void => {
    // Safari gives a tapped button no focus.
    (currentTarget as HTMLElement).focus();
    if (isFirstTap.current && detail > 0) return;
    playSound(props.disabled ? MENU_SOUNDS.refuse : MENU_SOUNDS.choose);
    if (!props.disabled) props.onChoose();
  };
  return (
    <button
      type="button"
      class={props.class ?? 'focusable'}
      aria-label={props.label}
      aria-disabled={props.disabled ? true : undefined}
      data-autofocus={props.autofocus ? '' : undefined}
      onPointerDown={onDown}
      onClick={press}
      onFocus={props.onFocus}
    >
      {props.children}
    </button>
  );
}

export interface ChoiceProps extends Pressable {
  readonly icon?: ComponentChildren;
  /** Small text under the label. */
  readonly detail?: ComponentChildren;
  readonly after?: ComponentChildren;
}

/** A row of a menu. */
export function Choice({ icon, detail, after, children, ...button }: ChoiceProps): VNode {
  return (
    <Button {...button} class="choice">
      {icon && <span aria-hidden="true">{icon}</span>}
      <span class="choice-text">
        <span>{children}</span>
        {detail && <small>{detail}</small>}
        {button.disabled && <small class="bad">{button.disabled}</small>}
      </span>
      {after}
    </Button>
  );
}

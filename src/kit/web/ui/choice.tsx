import type { ButtonHTMLAttributes, ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MENU_SOUNDS } from '../audio/menu-sounds.ts';
import { playSound } from '../audio/sound.ts';
import { noteSelection } from '../input/gestures.ts';
import { Text } from './text.tsx';

export interface Pressable {
  /** Without it, a press only selects. */
  readonly onChoose?: (event: MouseEvent) => void;
  /** Why it cannot be chosen now. It keeps its place and can still be read. */
  readonly disabled?: string;
  readonly autofocus?: boolean;
  /**
   * Makes it one of a list from which something is picked. The focus selects it, and so does a first click or tap,
   * which chooses nothing. A mouse that passes over never does.
   */
  readonly onSelect?: () => void;
  readonly isSelected?: boolean;
  /** The mouse or the focus has come to it. This may show more about it, and must change nothing else. */
  readonly onPoint?: () => void;
  /** The mouse has left it. */
  readonly onUnpoint?: () => void;
  /** Quick presses are all meant, as on a letter or a plus sign. Never for what costs or cannot be undone. */
  readonly repeats?: boolean;
  readonly children?: ComponentChildren;
}

export interface ButtonProps extends Pressable {
  readonly class?: string;
  readonly label?: string;
  /** Its owner plays the sound of what it does. */
  readonly isSilent?: boolean;
  /** Further attributes of the element. */
  readonly with?: ButtonHTMLAttributes & Readonly<Record<`data-${string}`, string | number | undefined>>;
}

/** A button with no look of its own beyond the focus, for cards, slots and cells. */
export function Button(props: ButtonProps): VNode {
  const { onSelect, onPoint, disabled } = props;
  const wasClicked = useRef(false);
  const press = (event: MouseEvent): void => {
    // Safari gives a clicked button no focus.
    (event.currentTarget as HTMLElement).focus();
    const onlySelects = !props.onChoose || (onSelect && event.detail > 0 && !wasClicked.current);
    wasClicked.current = event.detail > 0;
    if (onlySelects) {
      onSelect?.();
      noteSelection();
      return;
    }
    if (!props.isSilent) playSound(disabled ? MENU_SOUNDS.refuse : MENU_SOUNDS.choose);
    if (!disabled) props.onChoose(event);
  };
  const onFocus = (): void => {
    onSelect?.();
    onPoint?.();
  };
  return (
    <button
      data-selects={onSelect && ''}
      aria-disabled={disabled ? true : undefined}
      {...props.with}
      type="button"
      class={props.class ?? 'focusable'}
      aria-label={props.label}
      aria-current={props.isSelected ? true : undefined}
      data-autofocus={props.autofocus ? '' : undefined}
      data-repeats={props.repeats ? '' : undefined}
      onClick={press}
      onFocus={onFocus}
      onBlur={() => (wasClicked.current = false)}
      // A screen that appears under a resting mouse is not being pointed at.
      onPointerMove={({ pointerType }) => pointerType === 'mouse' && onPoint?.()}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && props.onUnpoint?.()}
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
  /** Why it is disabled shows in some other way, and is only spoken. */
  readonly hidesReason?: boolean;
}

/** A row of a menu. */
export function Choice({ icon, detail, after, hidesReason, children, ...button }: ChoiceProps): VNode {
  return (
    <Button {...button} class="choice">
      {icon && <span aria-hidden="true">{icon}</span>}
      <span class="choice-text">
        <span>{children}</span>
        {detail && <small>{detail}</small>}
        {button.disabled && (
          <small class={hidesReason ? 'spoken' : 'bad'}>
            <Text>{button.disabled}</Text>
          </small>
        )}
      </span>
      {after}
    </Button>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playSound } from '../audio/sound.ts';
import { MENU_SOUNDS } from '../audio/menu-sounds.ts';
import { focusFirst, focusablesIn, moveFocus } from './focus.ts';
import { DIRECTION_KEYS, isShortcut } from './keys.ts';

export type Hint = readonly [key: string, action: string];

export interface ScreenProps {
  /** Names the screen for screen readers and tests. */
  readonly label: string;
  readonly class?: string;
  /** Escape calls this, and so does a click on its hint. */
  readonly onBack?: () => void;
  /** Handlers by `event.code`. They come before the usual keys. */
  readonly keys?: Readonly<Record<string, (() => void) | undefined>>;
  readonly hints?: readonly Hint[];
  /** A line of help at the bottom left. */
  readonly caption?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Open screens, in the order in which they are stacked. Only the last takes keys. */
const open: HTMLElement[] = [];

export function isScreenOpen(): boolean {
  return open.length > 0;
}

/** A layer of menus that fills the window. Arrows and WASD move the focus; Enter, Space and E press; Escape goes back. */
export function Screen(props: ScreenProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const root = element.current!;
    const before = document.activeElement;
    const onKey = (event: KeyboardEvent): void => {
      if (open.at(-1) !== root || event.defaultPrevented || isShortcut(event)) return;
      if (handleKey(root, event, latest.current)) event.preventDefault();
    };
    open.push(root);
    open.sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
    addEventListener('keydown', onKey);
    return () => {
      open.splice(open.indexOf(root), 1);
      removeEventListener('keydown', onKey);
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);

  // The focus must survive a redraw that removes the focused element.
  useLayoutEffect(() => {
    const root = element.current!;
    if (open.at(-1) === root && (!root.contains(document.activeElement) || document.activeElement === root)) {
      focusFirst(root);
    }
  });

  return (
    <div
      ref={element}
      class={`screen ${props.class ?? ''}`}
      role="dialog"
      aria-modal="true"
      aria-label={props.label}
      tabIndex={-1}
      onPointerMove={followPointer}
      onMouseDown={keepFocus}
    >
      <div class="screen-body">{props.children}</div>
      {props.hints && (
        <div class="screen-foot">
          <p class="large">{props.caption}</p>
          <ul class="hints">
            {props.hints.map(([key, action]) => (
              <li key={key} {...(key === 'Esc' && { class: 'clickable', onClick: props.onBack })}>
                <kbd>{key}</kbd> {action}
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

function handleKey(root: HTMLElement, event: KeyboardEvent, { keys, onBack }: ScreenProps): boolean {
  const { code } = event;
  if (!root.contains(document.activeElement)) focusFirst(root);
  const focused = document.activeElement as HTMLElement;
  if (focused instanceof HTMLInputElement && !['ArrowUp', 'ArrowDown', 'Escape', 'Tab'].includes(code)) return false;

  const direction = DIRECTION_KEYS[code];
  const isPress = ['Enter', 'NumpadEnter', 'Space', 'KeyE'].includes(code);
  const action = keys?.[code] ?? (code === 'Escape' ? onBack : isPress ? () => focused.click() : undefined);
  if (action) {
    // A key still held from the last screen must not press anything on this one.
    if (!event.repeat || direction) action();
  } else if (direction) {
    if (moveFocus(root, direction)) playSound(MENU_SOUNDS.move);
  } else if (code === 'Tab') {
    const all = focusablesIn(root);
    all.at((all.indexOf(focused) + (event.shiftKey ? -1 : 1)) % all.length)?.focus();
  } else {
    return false;
  }
  return true;
}

/** The mouse and the keys share one highlight. */
function followPointer(event: PointerEvent): void {
  const isTyping = document.activeElement instanceof HTMLInputElement;
  if (event.pointerType !== 'mouse' || isTyping || (event.movementX === 0 && event.movementY === 0)) return;
  (event.target as Element).closest<HTMLElement>('button, [role=slider]')?.focus({ preventScroll: true });
}

function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest('button, input, a, [tabindex="0"]')) event.preventDefault();
}

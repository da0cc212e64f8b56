import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDevice } from '../input/device.ts';
import { focusFirst } from './focus.ts';
import { isShortcut } from './keys.ts';
import { useCap } from './key.tsx';
import { pressOn, type Handlers } from './screen-keys.ts';

/** `button` is the gamepad's, for a key that only this screen has. */
export type Hint = readonly [key: string, action: string, button?: string];

export interface ScreenProps {
  /** Names the screen for screen readers and tests. */
  readonly label: string;
  readonly class?: string;
  /** Escape calls this, and so does a click on its hint. */
  readonly onBack?: () => void;
  /** Handlers by `event.code`. They come before the usual keys. */
  readonly keys?: Handlers;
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
      if (pressOn(root, event, latest.current.keys, latest.current.onBack)) event.preventDefault();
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
            {props.hints.map((hint) => (
              <HintItem key={hint[0]} hint={hint} keys={props.keys} onBack={props.onBack} />
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

/** A hint whose key the screen handles can be pressed too, since a finger has no keys. */
function HintItem({
  hint: [cap, action, button],
  keys,
  onBack,
}: { readonly hint: Hint } & Pick<ScreenProps, 'keys' | 'onBack'>): VNode | null {
  const onPress = cap === 'Esc' ? onBack : keys?.[`Key${cap}`];
  const [usual, isByPad] = [useCap({ cap }), useDevice() === 'pad'];
  const caption = isByPad ? (button ?? usual) : usual;
  if (!caption && (isByPad || !onPress)) return null;
  return (
    <li>
      <span {...(onPress && { class: 'clickable', role: 'button', onClick: onPress })}>
        {caption && <kbd>{caption}</kbd>} {action}
      </span>
    </li>
  );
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

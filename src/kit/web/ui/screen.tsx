import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDevice } from '../input/device.ts';
import { noteScreen } from '../input/gestures.ts';
import { useWatching } from '../shell/watching.ts';
import { focusFirst, offerLongTexts } from './focus.ts';
import { useCap } from './key.tsx';
import { isShortcut } from './keys.ts';
import { pressOn, type ScreenKeys } from './screen-keys.ts';

/** `button` is the gamepad's, for a key that only this screen has. `onPress` is for a key that has no handler. */
export type Hint = readonly [key: string, action: string, button?: string, onPress?: () => void];

export interface ScreenProps extends ScreenKeys {
  /** Names the screen for screen readers and tests. */
  readonly label: string;
  readonly class?: string;
  /** When this changes, the screen counts as a new one: it ignores the rest of the gesture, and waits to be read. */
  readonly page?: unknown;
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
  const isOnlyShown = useWatching() !== undefined;

  useLayoutEffect(() => {
    if (isOnlyShown) return undefined;
    const root = element.current!;
    const before = document.activeElement;
    const onKey = (event: KeyboardEvent): void => {
      if (open.at(-1) !== root || event.defaultPrevented || isShortcut(event)) return;
      offerLongTexts(root);
      if (pressOn(root, event, latest.current)) event.preventDefault();
    };
    open.push(root);
    open.sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
    addEventListener('keydown', onKey);
    return () => {
      open.splice(open.indexOf(root), 1);
      removeEventListener('keydown', onKey);
      noteScreen('closed');
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);
  useLayoutEffect(() => (isOnlyShown ? undefined : noteScreen('opened')), [props.page]);

  // The focus must survive a redraw that removes the focused element.
  useLayoutEffect(() => {
    const root = element.current!;
    offerLongTexts(root);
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
      onMouseDown={keepFocus}
      onContextMenu={inspect}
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
  hint: [cap, action, button, given],
  keys,
  onBack,
}: { readonly hint: Hint } & Pick<ScreenProps, 'keys' | 'onBack'>): VNode | null {
  const onPress = given ?? (cap === 'Esc' ? onBack : (keys?.[`Key${cap}`] ?? keys?.[cap]));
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

/** A right click or a long touch gives a control the focus, which shows what it is, and does not press it. */
function inspect(event: MouseEvent): void {
  if (event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  (event.target as Element).closest<HTMLElement>('button, [tabindex="0"]')?.focus({ preventScroll: true });
}

function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest('button, input, a, [tabindex="0"]')) event.preventDefault();
}

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  CONTROLS,
  boundTo,
  inForce,
  isPadCode,
  padCode,
  rebind,
  resetBindings,
  type Scope,
} from '../input/bindings.ts';
import { nameOfCode } from '../input/caps.ts';
import { noteChoice } from '../input/gestures.ts';
import { Button, Choice } from '../ui/choice.tsx';
import { Panel } from '../ui/panel.tsx';
import { useRedraw } from '../ui/redraw.ts';
import { Screen } from '../ui/screen.tsx';
import { Question } from './message.tsx';

const GAMES: Readonly<Record<Scope, string>> = { adventure: 'Adventure', cards: 'Cards', legends: 'Legends' };
/** A gamepad has no button to spare for giving up, so waiting does. */
const PATIENCE_MS = 5000;

interface Wanted {
  readonly name: string;
  readonly usual: string;
}

/** Gives the next key, or the next button, to a control. */
function useCapture(wanted: Wanted | undefined, onPress: (code?: string) => void): void {
  useLayoutEffect(() => {
    if (!wanted) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
      const isOfItsKind = isPadCode(wanted.usual) ? isPadCode(event.code) : event.isTrusted && event.code !== '';
      if (event.repeat || /^(Control|Alt|Meta)/.test(event.code)) return;
      noteChoice();
      onPress(isOfItsKind && (event.code !== 'Escape' || wanted.usual === 'Escape') ? event.code : undefined);
    };
    const timer = setTimeout(onPress, PATIENCE_MS);
    addEventListener('keydown', onKey, { capture: true });
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', onKey, { capture: true });
    };
  }, [wanted]);
}

export function ControlsScreen({ onBack }: { readonly onBack: () => void }): VNode {
  const redraw = useRedraw();
  const [scope, setScope] = useState(inForce.scope ?? 'adventure');
  const [wanted, setWanted] = useState<Wanted>();
  const [isResetting, setResetting] = useState(false);
  const [isStored, setStored] = useState(true);
  const note = (wasStored: boolean): void => {
    setStored(wasStored);
    redraw();
  };
  useCapture(wanted, (code) => {
    if (code !== undefined) note(rebind(scope, wanted!.usual, code));
    setWanted(undefined);
  });
  const binding = (name: string, usual: string): VNode => {
    const cap = nameOfCode(boundTo(usual, scope));
    return (
      <Button
        label={`${name}: ${isPadCode(usual) ? 'button' : 'key'} ${cap}`}
        onChoose={() => setWanted({ name, usual })}
      >
        {wanted?.usual === usual ? '...' : cap}
      </Button>
    );
  };
  const asked =
    wanted &&
    `Press a ${isPadCode(wanted.usual) ? 'button' : 'key'} for "${wanted.name}". Esc or waiting keeps the old one.`;

  if (isResetting) {
    const keep = (): void => setResetting(false);
    const reset = (): void => {
      note(resetBindings(scope));
      keep();
    };
    const cost = `Every key and button of ${GAMES[scope]} goes back to its usual job.`;
    return <Question title="Reset?" deed="Reset them" cost={cost} instead="Keep mine" onDo={reset} onBack={keep} />;
  }

  return (
    <Screen
      label="Controls"
      onBack={onBack}
      hints={[
        ['Enter', 'Change'],
        ['Esc', 'Back'],
      ]}
    >
      <Panel title="Controls" aside="Key, gamepad" class="settings">
        <div class="binding-games">
          {(Object.keys(GAMES) as Scope[]).map((each) => (
            <Button key={each} class={`focusable ${each === scope ? 'strong' : 'dim'}`} onChoose={() => setScope(each)}>
              {each === scope && '► '}
              {GAMES[each]}
            </Button>
          ))}
        </div>
        <div class="bindings scrolls">
          {CONTROLS[scope].map(([name, code, button]) => (
            <div key={code}>
              <span>{name}</span>
              {binding(name, code)}
              {button === undefined ? <span /> : binding(name, padCode(button))}
            </div>
          ))}
        </div>
        <p class={isStored ? 'note' : 'bad'} role="status">
          {asked ?? (isStored ? 'A key that is in use swaps with the old one.' : '‼ The browser will not store this.')}
        </p>
        <div class="binding-ends">
          <Choice onChoose={() => setResetting(true)}>Reset these</Choice>
          <Choice onChoose={onBack}>Back</Choice>
        </div>
      </Panel>
    </Screen>
  );
}

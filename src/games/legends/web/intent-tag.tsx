import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import type { Intent } from '../rules/state.ts';
import { ARROWS, SWORD } from '../scene/props.ts';

interface IntentTagProps {
  readonly intent: Intent;
  readonly isTiny: boolean;
  /** Whom it will hit. */
  readonly children?: ComponentChildren;
}

/** What a monster will do: its damage, or an arrow. */
export function IntentTag({ intent: { action, blows, move }, isTiny, children }: IntentTagProps): VNode {
  const damages = blows.map(({ damage }) => damage);
  const range = new Set([Math.min(...damages), Math.max(...damages)]);
  return (
    <span class={`legends-intent ${move ? 'special' : ''}`} aria-hidden="true">
      {move && <span class="strong">{move}</span>}
      <span class="deed">
        {action === 'wait' && '∙∙'}
        {action === 'advance' && <Icon sprite={ARROWS.south} scale={isTiny ? 1 : 2} />}
        {action === 'attack' && !isTiny && <Icon sprite={SWORD} scale={1} />}
        {action === 'attack' && [...range].join('-')}
        {children}
      </span>
    </span>
  );
}

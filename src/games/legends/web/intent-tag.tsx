import type { ComponentChildren, VNode } from 'preact';
import type { Direction } from '../../../core/grid.ts';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import type { Intent } from '../rules/state.ts';
import { ARROWS, SWORD } from '../scene/props.ts';

interface IntentTagProps {
  readonly intent: Intent;
  readonly isTiny: boolean;
  /** A cell of the board has no room for the name of a move. */
  readonly isTerse?: boolean;
  /** Which way it advances. */
  readonly heading?: Direction;
  /** Whom it will hit. */
  readonly children?: ComponentChildren;
}

const SIGNS: Readonly<Partial<Record<Intent['action'], string>>> = { wait: '∙∙', smash: '╬', leap: '↔', fall: 'x' };

/** What a monster will do: its damage, or an arrow. */
export function IntentTag({
  intent: { action, blows, strays = [], move },
  isTiny,
  isTerse,
  heading = 'south',
  children,
}: IntentTagProps): VNode {
  const damages = (blows.length > 0 ? blows : strays).map(({ damage }) => damage);
  const range = new Set([...(isTerse ? [] : [Math.min(...damages)]), Math.max(...damages)]);
  const isHarmless = blows.length === 0 && action !== 'advance' && action !== 'leap';
  return (
    <span class={`legends-intent ${move ? 'special' : ''} ${isHarmless ? 'harmless' : ''}`} aria-hidden="true">
      {move && !isTerse && <span class="strong">{move}</span>}
      <span class="deed">
        {SIGNS[action]}
        {action === 'advance' && <Icon sprite={ARROWS[heading]} scale={isTiny ? 1 : 2} />}
        {action === 'attack' && !isTiny && (move ? '‼' : <Icon sprite={SWORD} scale={1} />)}
        {action === 'attack' && (damages.length > 0 ? [...range].join('-') : '0')}
        {children}
      </span>
    </span>
  );
}

import type { VNode } from 'preact';
import type { Intent } from '../../legends/state.ts';
import { ARROWS, SWORD } from '../../scenes/legends/props.ts';
import { Icon } from '../ui/picture.tsx';

/** What a monster will do: its damage, or an arrow. */
export function IntentTag({ intent, after }: { readonly intent: Intent; readonly after?: string }): VNode {
  const { action, blows, move } = intent;
  const damages = blows.map(({ damage }) => damage);
  return (
    <span class={`legends-intent ${action} ${move ? 'special' : ''}`} aria-hidden="true">
      {action === 'wait' ? '∙∙∙' : <Icon sprite={action === 'attack' ? SWORD : ARROWS.south} />}
      {action === 'attack' && (
        <span>
          {move && <span class="move">{move}</span>}
          {damages.join('/')}
          {after && (
            <>
              <br />
              {after}
            </>
          )}
        </span>
      )}
    </span>
  );
}

import type { VNode } from 'preact';
import { Button } from '../../../../../kit/web/ui/choice.tsx';
import { Key } from '../../../../../kit/web/ui/key.tsx';
import { Panel } from '../../../../../kit/web/ui/panel.tsx';
import { isCompact } from '../../../../../kit/web/ui/scale.ts';
import { Screen } from '../../../../../kit/web/ui/screen.tsx';
import { useSelection } from '../../../../../kit/web/ui/selection.ts';
import { Text } from '../../../../../kit/web/ui/text.tsx';
import { ItemIcon } from '../../../web/item-icon.tsx';
import type { DelveView } from '../game.ts';
import type { Relic } from '../relics/relic.ts';
import { RELICS, partnersOf, relicsOf } from '../relics/relics.ts';

/** The score and the relics held, over the world. */
export function RelicStrip({ view, onOpen }: { readonly view: DelveView; readonly onOpen: () => void }): VNode {
  return (
    <button
      type="button"
      class="relic-strip"
      tabIndex={-1}
      aria-label="Relics"
      onClick={onOpen}
      onMouseDown={(event) => event.preventDefault()}
    >
      <span class="relic-score">
        <Key code="KeyJ" /> Score <span class="strong">{view.delve.score.total}</span>
      </span>
      {relicsOf(view.hero).map(({ id }) => (
        <ItemIcon key={id} item={id} scale={isCompact() ? 1 : 2} />
      ))}
    </button>
  );
}

function RelicCard({ relic, held }: { readonly relic: Relic; readonly held: readonly Relic[] }): VNode {
  const partners = partnersOf(relic);
  return (
    <div class="relic-card scrolls" aria-live="polite">
      <ItemIcon item={relic.id} scale={4} />
      <div>
        <h3 class="large strong">{relic.name}</h3>
        <p class="large">
          <Text>{relic.text}</Text>
        </p>
        {partners.length > 0 && (
          <p class="dim">
            Suits{' '}
            {partners.map((partner, index) => (
              <span key={partner.id} class={held.includes(partner) ? 'good' : undefined}>
                {`${index > 0 ? ', ' : ''}${held.includes(partner) ? '√' : ''}${partner.name}`}
              </span>
            ))}
          </p>
        )}
      </div>
    </div>
  );
}

/** All 26, with a letter for each that is not held, and what the one in focus does. */
function Alphabet({ held }: { readonly held: readonly Relic[] }): VNode {
  const first = held[0] ?? RELICS.all[0]!;
  const letters = useSelection(first);
  return (
    <>
      <div class="relic-alphabet">
        {RELICS.all.map((relic) => (
          <Button
            key={relic.id}
            class="focusable large dim"
            label={`${relic.name}${held.includes(relic) ? ', held' : ''}`}
            autofocus={relic === first}
            {...letters.of(relic)}
          >
            {held.includes(relic) ? <ItemIcon item={relic.id} /> : relic.name.charAt(0)}
          </Button>
        ))}
      </div>
      <RelicCard relic={letters.shown} held={held} />
    </>
  );
}

export interface RelicScreenProps {
  readonly held: readonly Relic[];
  readonly caption: string;
  readonly onBack: () => void;
}

export function RelicScreen({ held, caption, onBack }: RelicScreenProps): VNode {
  return (
    <Screen
      label="Relics"
      onBack={onBack}
      keys={{ KeyJ: onBack }}
      caption={caption}
      hints={[
        ['Arrows', 'Choose'],
        ['Esc', 'Close'],
      ]}
    >
      <Panel title="Relics" aside={`${held.length} of ${RELICS.all.length}`} class="delve-panel">
        <Alphabet held={held} />
      </Panel>
    </Screen>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../cards/card.ts';
import type { Keyword } from '../../cards/content/keywords.ts';
import { inBookOrder } from '../../cards/voice.ts';
import { Button, Choice } from '../ui/choice.tsx';
import { Key } from '../ui/key.tsx';
import { Panel } from '../ui/panel.tsx';
import { CardFace, spoken } from './card-face.tsx';
import { CardsScreen, Tips } from './frame.tsx';
import { useMenuLayout } from './layout.ts';
import { tipsFor } from './tips.ts';

interface GridProps {
  readonly cards: readonly Card[];
  readonly onChoose?: (card: Card) => void;
  /** Why a card cannot be chosen. */
  readonly faultOf?: (card: Card) => string | undefined;
}

/** Cards in rows, with tips for the one in focus. */
export function CardGrid({ cards, onChoose, faultOf }: GridProps): VNode {
  const layout = useMenuLayout();
  const [tips, setTips] = useState<Keyword[]>([]);
  return (
    <>
      <div class="card-grid scrolls">
        {cards.map((card) => {
          const fault = faultOf?.(card);
          return (
            <Button
              key={card.id}
              class="card-button"
              label={spoken(card)}
              disabled={fault}
              onChoose={() => onChoose?.(card)}
              onPoint={() => setTips(fault ? [{ name: 'Not this one', text: fault }] : tipsFor(card, layout))}
            >
              <CardFace card={card} layout={layout} />
            </Button>
          );
        })}
      </div>
      <Tips tips={tips} />
    </>
  );
}

export function DeckScreen({ deck, onBack }: { readonly deck: readonly Card[]; readonly onBack: () => void }): VNode {
  return <PileScreen title="Your deck" about="Sorted by note." cards={inBookOrder(deck)} onBack={onBack} />;
}

export interface Pile {
  readonly title: string;
  readonly about: string;
  readonly cards: readonly Card[];
}

export function PileScreen({ title, about, cards, onBack, ...grid }: Pile & GridProps & { onBack: () => void }): VNode {
  return (
    <CardsScreen label={title} class="veiled" onBack={onBack}>
      <Panel title={title} aside={`${cards.length} card${cards.length === 1 ? '' : 's'}`} class="playbill full">
        <p class="dim">{about}</p>
        <CardGrid cards={cards} {...grid} />
        <Choice onChoose={onBack} after={<Key cap="Esc" />}>
          Back
        </Choice>
      </Panel>
    </CardsScreen>
  );
}

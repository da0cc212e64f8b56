import type { VNode } from 'preact';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { useRoom } from '../../../kit/web/ui/scale.ts';
import { useSelection, type Selection } from '../../../kit/web/ui/selection.ts';
import type { Card } from '../rules/card.ts';
import { inBookOrder } from '../rules/voice.ts';
import { CardFace, CardTile, spoken } from './card-face.tsx';
import { Playbill, Tips } from './frame.tsx';
import { useLayout } from './layout.ts';
import { textAndTipsFor, tipsFor } from './tips.ts';

interface GridProps {
  readonly cards: readonly Card[];
  /** Of a card's place among them. */
  readonly selection: Selection<number>;
  readonly onChoose?: (card: Card) => void;
  /** Choosing only opens another screen, so one click is enough. */
  readonly isHarmless?: boolean;
  /** A small window shows them as tiles, so that a whole deck can be compared. */
  readonly isDense?: boolean;
  /** Why a card cannot be chosen. */
  readonly faultOf?: (card: Card) => string | undefined;
}

/** Cards in rows, with tips for the one that is pointed at or selected. */
export function CardGrid({ cards, selection, onChoose, isHarmless, isDense, faultOf }: GridProps): VNode {
  const layout = useLayout();
  const shown = cards[selection.shown];
  const fault = shown && faultOf?.(shown);
  const room = useRoom();
  const isTiled = isDense && layout.form !== 'wide';
  const face = (card: Card): VNode => {
    if (isTiled) return <CardTile card={card} width={layout.form === 'upright' ? 152 : 114} height={58} />;
    // An upright phone has room for three cards only if they lie one above another.
    if (cards.length !== 3 || room.width >= 540) return <CardFace card={card} layout={layout} />;
    return <CardTile card={card} width={300} height={room.height < 640 ? 70 : 88} needsText />;
  };
  const tips = shown ? (isTiled ? textAndTipsFor : tipsFor)(shown) : [];
  return (
    <>
      <div class="card-grid scrolls" role="group" aria-label="Cards">
        {cards.map((card, index) => {
          const { onSelect, onPoint, ...rest } = selection.of(index);
          return (
            <Button
              key={card.id}
              {...(isHarmless ? { onPoint: onSelect } : { onSelect, onPoint, ...rest })}
              class="card-button"
              label={spoken(card)}
              disabled={faultOf?.(card)}
              onChoose={onChoose && (() => onChoose(card))}
            >
              {face(card)}
            </Button>
          );
        })}
      </div>
      <Tips tips={fault ? [{ name: 'Not this one', text: fault }] : tips} />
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

export function PileScreen({ title, about, cards, onBack }: Pile & { readonly onBack: () => void }): VNode {
  const selection = useSelection(0);
  return (
    <Playbill title={title} aside={`${cards.length} card${cards.length === 1 ? '' : 's'}`} class="full" onBack={onBack}>
      <p class="dim">{about}</p>
      <CardGrid cards={cards} selection={selection} />
    </Playbill>
  );
}

import type { VNode } from 'preact';
import { capLike } from '../../../kit/web/input/caps.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { keywordsOf } from '../content/keywords.ts';
import type { Perks } from '../rules/perks.ts';
import type { FightView } from '../rules/view.ts';
import { CardFace, CardTile, spoken } from './card-face.tsx';
import type { Pile } from './card-grid.tsx';
import type { Handling } from './handling.ts';
import { cardInHand, type Layout } from './layout.ts';
import { textAndTipsFor, tipsFor, type ShowTips } from './tips.ts';

/** Letters, as digits would be taken for notes. */
export const CARD_KEYS = ['A', 'S', 'D', 'F', 'G', 'H', 'J', 'K'];
const PLACES = ['1st', '2nd', '3rd'];

interface HandProps {
  readonly fight: FightView;
  readonly layout: Layout;
  readonly handling: Handling;
  /** The card that the lesson points at. */
  readonly pointed?: number;
  readonly showTips: ShowTips;
}

export function Hand({ fight, layout, handling, pointed, showTips }: HandProps): VNode {
  const { hand, staff, standing } = fight;
  const size = cardInHand(layout, hand.length);
  const { width, tileHeight } = size;
  return (
    <div class={`hand ${tileHeight ? 'tiled' : ''}`} role="group" aria-label="Hand">
      {hand.map((card, index) => {
        const place = PLACES[staff.indexOf(card.id)];
        const isHeld = handling.held === card.id || handling.drag?.card === card.id;
        const keepsGroove = card.note === standing.lastNotes.at(-1) && staff[0] === null;
        const words = place ?? (pointed === card.id ? 'This' : '');
        const hint =
          words || (keepsGroove && !tileHeight) ? <span class="card-hint">{words || 'Groove'}</span> : undefined;
        const cap = <Key cap={CARD_KEYS[index]} />;
        const look = [place && 'placed', isHeld && 'held', pointed === card.id && 'pointed', keepsGroove && 'groovy'];
        return (
          <Button
            key={`${standing.turn} ${card.id}`}
            class={`card-button ${look.filter(Boolean).join(' ')}`}
            label={`${spoken(card)}${place ? ` Plays ${place}.` : ''}`}
            autofocus={index === 0}
            isSilent
            onChoose={(event) => handling.clickCard(card.id, event)}
            onPoint={() => showTips(tileHeight ? textAndTipsFor(card) : tipsFor(card))}
            with={{
              style: { animationDelay: `${index * 50}ms` },
              'aria-pressed': isHeld,
              'aria-keyshortcuts': capLike(CARD_KEYS[index]!, 'keys'),
              onPointerDown: (event) => handling.grab(card.id, event),
            }}
          >
            {tileHeight ? (
              <CardTile card={card} width={width} height={tileHeight} cap={cap} hint={hint} />
            ) : (
              <>
                <span class="card-tab">
                  {cap}
                  {hint}
                </span>
                <CardFace card={card} layout={layout} size={size} />
              </>
            )}
          </Button>
        );
      })}
    </div>
  );
}

/** A look, and the advice in full and in brief. */
function grooveAdvice({ standing, preview, staff }: FightView): [string, string, string] {
  if (preview.keptGroove) return ['good', 'You keep it going √', 'Kept √'];
  if (standing.freeOpening) return ['good', 'Open on any note', 'Any note'];
  const last = standing.lastNotes.at(-1);
  if (last === undefined) return ['dim', 'Mind your last note', 'Not yet'];
  const isLost = staff.some((id) => id !== null) && preview.groove < standing.groove;
  return [isLost ? 'bad' : '', `Open on ♪${last} to gain 1`, `Open on ♪${last}`];
}

export function Groove({
  fight,
  perks,
  layout,
  showTips,
}: Pick<HandProps, 'fight' | 'layout' | 'showTips'> & { perks: Perks }): VNode {
  const groove = fight.staff.some((id) => id !== null) ? fight.preview.groove : fight.standing.groove;
  const [look, advice, brief] = grooveAdvice(fight);
  return (
    <Button class="groove" onPoint={() => showTips(keywordsOf(['groove']))}>
      <span class="groove-head large">
        <span class="good">Groove</span> +{groove + perks.grooveBonus}
      </span>
      <span class="groove-pips" aria-hidden="true">
        {Array.from({ length: perks.grooveLimit }, (_, pip) => (
          <span key={pip} class={pip < groove ? 'lit' : ''}>
            <span class="large">♪</span>
          </span>
        ))}
      </span>
      <span class={look}>{layout.form === 'wide' ? advice : brief}</span>
    </Button>
  );
}

export function Piles({ fight, onOpen }: { readonly fight: FightView; readonly onOpen: (pile: Pile) => void }): VNode {
  const piles: [string, Pile][] = [
    ['Draw', { title: 'Draw pile', about: 'Sorted by note. The order of drawing is secret.', cards: fight.draw }],
    ['Discard', { title: 'Discard pile', about: 'Shuffled in when the draw pile runs out.', cards: fight.discard }],
    ['Aside', { title: 'Set aside', about: 'These come back for the next fight.', cards: fight.aside }],
  ];
  return (
    <div class="piles">
      {piles.slice(0, fight.aside.length > 0 ? 3 : 2).map(([name, pile]) => (
        <Button
          key={name}
          class={`pile ${name.toLowerCase()}`}
          label={`${pile.title}: ${pile.cards.length}`}
          onChoose={() => onOpen(pile)}
        >
          <span class="pile-back large">
            <span>{pile.cards.length}</span>
          </span>
          <span>{name}</span>
        </Button>
      ))}
    </div>
  );
}

import type { VNode } from 'preact';
import { keywordsIn } from '../../cards/content/keywords.ts';
import type { Perks } from '../../cards/perks.ts';
import type { FightView } from '../../cards/view.ts';
import { Button } from '../ui/choice.tsx';
import { Key } from '../ui/key.tsx';
import { CardFace, spoken } from './card-face.tsx';
import type { Pile } from './card-grid.tsx';
import type { Handling } from './handling.ts';
import { forHandOf, px, type Layout } from './layout.ts';
import { tipsFor, type ShowTips } from './tips.ts';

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
  const fitted = forHandOf(layout, hand.length);
  const { cardWidth, handWidth, unit } = fitted;
  // A hand that is still too wide fans out, with each card over the one before.
  const stride = Math.floor(Math.min(cardWidth + 4 * unit, (handWidth - cardWidth) / Math.max(1, hand.length - 1)));
  const left = Math.floor((handWidth - cardWidth - stride * (hand.length - 1)) / 2);
  return (
    <div class="hand" role="group" aria-label="Hand">
      {hand.map((card, index) => {
        const place = PLACES[staff.indexOf(card.id)];
        const isHeld = handling.held === card.id || handling.drag?.card === card.id;
        const keepsGroove = card.note === standing.lastNotes.at(-1) && staff[0] === null;
        const hint = place ? `↑ ${place}` : pointed === card.id ? '↓ This' : keepsGroove ? 'Groove' : '';
        return (
          <button
            key={`${standing.turn} ${card.id}`}
            type="button"
            class={`card-button ${place ? 'placed' : ''} ${isHeld ? 'held' : ''} ${pointed === card.id ? 'pointed' : ''}`}
            style={{ left: px(left + index * stride), animationDelay: `${index * 50}ms` }}
            aria-label={`${spoken(card)}${place ? ` Plays ${place}.` : ''}`}
            aria-pressed={isHeld}
            aria-keyshortcuts={CARD_KEYS[index]}
            data-autofocus={index === 0 ? '' : undefined}
            onPointerDown={(event) => handling.grab(card.id, event)}
            onClick={(event) => handling.clickCard(card.id, event)}
            onFocus={() => showTips(tipsFor(card, layout))}
          >
            <span class="card-tab">
              <Key cap={CARD_KEYS[index]} />
              {hint && <span class="card-hint">{hint}</span>}
            </span>
            <CardFace card={card} layout={fitted} />
          </button>
        );
      })}
    </div>
  );
}

function grooveAdvice({ standing, preview, staff }: FightView): [string, string] {
  if (preview.keptGroove) return ['good', 'You keep it going √'];
  if (standing.freeOpening) return ['good', 'Open on any note'];
  const last = standing.lastNotes.at(-1);
  if (last === undefined) return ['dim', 'Mind your last note'];
  return [
    staff.some((id) => id !== null) && preview.groove < standing.groove ? 'bad' : '',
    `Open on ♪${last} to gain 1`,
  ];
}

export function Groove({ fight, perks, showTips }: { fight: FightView; perks: Perks; showTips: ShowTips }): VNode {
  const groove = fight.staff.some((id) => id !== null) ? fight.preview.groove : fight.standing.groove;
  const [look, advice] = grooveAdvice(fight);
  return (
    <button type="button" class="groove" onFocus={() => showTips(keywordsIn('Groove'))}>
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
      <span class={look}>{advice}</span>
    </button>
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

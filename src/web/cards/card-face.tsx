import type { VNode } from 'preact';
import type { Card, CardKind, CardType } from '../../cards/card.ts';
import { CARDS } from '../../cards/content/cards.ts';
import { labelOf, textOf, voiceOf } from '../../cards/voice.ts';
import { BLACK } from '../../glyphs/palette.ts';
import { CARD_ICONS } from '../../scenes/cards/card-icons.ts';
import { TYPE_COLOURS, TYPE_MARKS, UPGRADE_BADGES, drawCentred } from '../../scenes/cards/marks.ts';
import { Icon, Picture, type Painter } from '../ui/picture.tsx';
import { NARROWEST_FULL_CARD, px, type Layout } from './layout.ts';

const TYPE_NAMES: Readonly<Record<CardType, string>> = { attack: 'Attack', defense: 'Defense', utility: 'Utility' };

const TEXT_LINES = 4;

export function spoken(card: Card): string {
  return `${labelOf(card).replace('♪', 'note ')}. ${textOf(card)}.`;
}

/** `width` is in stage pixels, and `zoom` is the stage pixels to one of the icon's. */
export function CardArt({ kind, width, layout }: { kind: CardKind; width: number; layout: Layout }): VNode {
  const zoom = layout.art / layout.unit;
  const draw: Painter = (list, size) => {
    list.fill(0, 0, size.width, size.height, BLACK);
    list.fill(0, 0, size.width, size.height, TYPE_COLOURS[kind.type].dark, '▒');
    drawCentred(list, CARD_ICONS[kind.id]!, size.width / 2, size.height / 2, zoom);
  };
  return <Picture width={width} height={18 * zoom} scale={layout.unit} draw={draw} />;
}

/** Sets a text's numbers in the card's colour. */
function marked(text: string): (string | VNode)[] {
  return text.split(/([+-]?\d+)/).map((part, index) => (index % 2 === 0 ? part : <b key={index}>{part}</b>));
}

/** Breaks a text into lines, and starts each sentence on a new one if there is room. */
function linesOf(text: string, letters: number): string[] {
  const wrap = (part: string): string[] =>
    part.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S{${letters}}`, 'g')) ?? [];
  const bySentence = text.split('. ').flatMap(wrap);
  return bySentence.length <= TEXT_LINES ? bySentence : wrap(text);
}

export function CardFace({ card, layout }: { readonly card: Card; readonly layout: Layout }): VNode {
  const kind = CARDS.get(card.kind);
  const { cardWidth, unit, form } = layout;
  const text = textOf(card);
  const isBrief = cardWidth < NARROWEST_FULL_CARD;

  const isPlain = /^\d+ \w+$/.test(text);
  const letters = Math.floor((cardWidth - 2 * unit) / 9);
  const largeLetters = form === 'wide' ? Math.floor(letters / unit) : letters;

  const textLines = isBrief ? [`${voiceOf(card).power}${isPlain ? '' : '*'}`] : linesOf(text, letters);
  const nameLines = linesOf(kind.name, textLines.length === 1 && kind.name.includes(' ') ? largeLetters : letters);
  const isNameLarge = textLines.length <= TEXT_LINES && nameLines.every((line) => line.length <= largeLetters);
  return (
    <span
      class={`card ${kind.type} is-${kind.rarity} ${isBrief ? 'brief' : ''}`}
      style={{ width: px(cardWidth) }}
      aria-hidden="true"
    >
      <span class="card-head">
        <span class="card-note large">♪{card.note}</span>
        {letters >= 15 && TYPE_NAMES[kind.type]}
        <Icon sprite={TYPE_MARKS[kind.type]} scale={form === 'wide' ? unit : 1} />
      </span>
      <span class="card-art">
        <CardArt kind={kind} width={cardWidth / unit - 2} layout={layout} />
        {card.upgrades.length > 0 && <span class="card-badges">{card.upgrades.map((id) => UPGRADE_BADGES[id])}</span>}
      </span>
      <span class={`card-name ${isNameLarge ? 'large' : ''}`}>
        {nameLines.map((line, index) => (
          <span key={index}>{line}</span>
        ))}
      </span>
      <span class={`card-text ${isPlain ? 'plain' : ''}`}>
        {textLines.map((line, index) => (
          <span key={index}>{marked(line)}</span>
        ))}
      </span>
    </span>
  );
}

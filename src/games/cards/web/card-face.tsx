import type { ComponentChildren, VNode } from 'preact';
import { BLACK } from '../../../glyphs/palette.ts';
import { Icon, Picture, type Painter } from '../../../kit/web/ui/picture.tsx';
import { CARDS } from '../content/cards.ts';
import type { Card, CardKind, CardType } from '../rules/card.ts';
import { labelOf, textOf, voiceOf } from '../rules/voice.ts';
import { CARD_ICONS } from '../scene/card-icons.ts';
import { TYPE_COLOURS, TYPE_MARKS, UPGRADE_BADGES, drawCentred } from '../scene/marks.ts';
import { fullCard, px, type CardSize, type Layout } from './layout.ts';

const TYPE_NAMES: Readonly<Record<CardType, string>> = { attack: 'Attack', defense: 'Defense', utility: 'Utility' };

const TEXT_LINES = 4;

export function spoken(card: Card): string {
  return `${labelOf(card).replace('♪', 'note ')}. ${textOf(card)}.`;
}

/** The height of a card's picture, in its own pixels. */
export const ART_HEIGHT = 18;

/** `width` is in interface pixels, and `scale` is how many of them make one pixel of the icon. */
export function CardArt({ kind, width, scale }: { kind: CardKind; width: number; scale: number }): VNode {
  const grain = scale > 2 ? scale / 2 : scale;
  const zoom = scale / grain;
  const draw: Painter = (list, size) => {
    list.fill(0, 0, size.width, size.height, BLACK);
    list.fill(0, 0, size.width, size.height, TYPE_COLOURS[kind.type].dark, scale > 1 ? '▒' : '█');
    drawCentred(list, CARD_ICONS[kind.id]!, size.width / 2, size.height / 2, zoom);
  };
  return <Picture width={Math.floor(width / grain)} height={ART_HEIGHT * zoom} scale={grain} draw={draw} />;
}

/** Sets a text's numbers in the card's colour. */
function marked(text: string): (string | VNode)[] {
  return text.split(/([+-]?\d+)/).map((part, index) => (index % 2 === 0 ? part : <b key={index}>{part}</b>));
}

/** Breaks a text into lines, and starts each sentence on a new one if there is room. */
function linesOf(text: string, letters: number, most = TEXT_LINES): string[] {
  const wrap = (part: string): string[] =>
    part.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S{${letters}}`, 'g')) ?? [];
  const bySentence = text.split('. ').flatMap(wrap);
  return bySentence.length <= most ? bySentence : wrap(text);
}

function Lines({ lines }: { readonly lines: readonly string[] }): VNode {
  return (
    <>
      {lines.map((line, index) => (
        <span key={index}>{marked(line)}</span>
      ))}
    </>
  );
}

function Badges({ card: { upgrades } }: { readonly card: Card }): VNode | null {
  return upgrades.length > 0 ? <span class="card-badges">{upgrades.map((id) => UPGRADE_BADGES[id])}</span> : null;
}

interface FaceProps {
  readonly card: Card;
  readonly layout: Layout;
  readonly size?: CardSize;
}

export function CardFace({ card, layout, size: { width } = fullCard(layout) }: FaceProps): VNode {
  const kind = CARDS.get(card.kind);
  const { unit, form } = layout;
  const text = textOf(card);
  const letters = Math.floor((width - 2 * unit) / 9);
  const largeLetters = form === 'wide' ? Math.floor(letters / unit) : letters;
  const textLines = linesOf(text, letters);
  const nameLines = linesOf(kind.name, textLines.length === 1 && kind.name.includes(' ') ? largeLetters : letters);
  const isNameLarge = textLines.length <= TEXT_LINES && nameLines.every((line) => line.length <= largeLetters);
  return (
    <span class={`card ${kind.type} is-${kind.rarity}`} style={{ width: px(width) }} aria-hidden="true">
      <span class="card-head">
        <span class="card-note large">♪{card.note}</span>
        {letters >= 16 && TYPE_NAMES[kind.type]}
        <Icon sprite={TYPE_MARKS[kind.type]} scale={form === 'wide' ? unit : 1} />
      </span>
      <span class="card-art">
        <CardArt kind={kind} width={width - 2 * unit} scale={form === 'wide' ? 2 * unit : unit} />
        <Badges card={card} />
      </span>
      <span class={`card-name ${isNameLarge ? 'large' : ''}`}>
        <Lines lines={nameLines} />
      </span>
      <span class={`card-text ${/^\d+ \w+$/.test(text) ? 'plain' : ''}`}>
        <Lines lines={textLines} />
      </span>
    </span>
  );
}

interface TileProps {
  readonly card: Card;
  readonly width: number;
  readonly height: number;
  /** Its picture shrinks to leave room for its text. */
  readonly needsText?: boolean;
  /** The key that places it. */
  readonly cap?: ComponentChildren;
  /** It stands in for the card's power. */
  readonly hint?: ComponentChildren;
}

/** A card laid on its side, where there is no room for it to stand. Its name is always whole. */
export function CardTile({ card, width, height, needsText, cap, hint }: TileProps): VNode {
  const kind = CARDS.get(card.kind);
  const [inner, room] = [width - 4, height - 4 - 16];
  const lines = linesOf(textOf(card), Math.floor(inner / 9), Math.floor((room - 2 * ART_HEIGHT) / 16));
  const scale = room >= 2 * ART_HEIGHT + (needsText ? 32 : 0) ? 2 : 1;
  const hasText = lines.length * 16 <= room - scale * ART_HEIGHT;
  return (
    <span
      class={`card laid ${kind.type} is-${kind.rarity} ${scale === 1 ? 'low' : ''}`}
      style={{ width: px(width), height: px(height) }}
      aria-hidden="true"
    >
      <span class="card-art">
        <CardArt kind={kind} width={inner} scale={scale} />
        <span class="card-corner">
          <span class="card-note">♪{card.note}</span>
          {cap}
        </span>
        <span class="card-corner">
          {hint ?? (
            <span class="card-power">
              <Icon sprite={TYPE_MARKS[kind.type]} scale={1} />
              {voiceOf(card).power}
            </span>
          )}
          {scale > 1 && <Badges card={card} />}
        </span>
      </span>
      <span class="card-text">
        <span class="card-name">{kind.name}</span>
        {hasText && <Lines lines={lines} />}
      </span>
    </span>
  );
}

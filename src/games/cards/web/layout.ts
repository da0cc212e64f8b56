import type { Size } from '../../../core/grid.ts';
import { useRoom } from '../../../kit/web/ui/scale.ts';

/** The table's measurements, in interface pixels. CSS gets them as variables, so that DOM and canvas agree. */
export interface Layout {
  /**
   * `upright` has the staff under the stage and its buttons under the hand, and `sideways` its buttons beside the hand.
   * Both have small text.
   */
  readonly form: 'wide' | 'upright' | 'sideways';
  /** One pixel of the stage. */
  readonly unit: number;
  readonly width: number;
  /** The width of what stands on the stage and under it. */
  readonly inner: number;
  readonly stage: number;
  /** How far down the stage the boards end. */
  readonly floor: number;
  readonly staffWidth: number;
  /** The height of the staff's lines, with room for a card on the highest and lowest. */
  readonly score: number;
  readonly hand: Size;
}

/** A card stands upright with all of its text, or else is a tile of a given height, with as much as fits. */
export interface CardSize {
  readonly width: number;
  readonly tileHeight?: number;
}

/** The least on which every card's text fits. */
const NARROWEST_CARD = 142;
/** The least on which every card's name fits. */
const NARROWEST_TILE = 114;
const TILE_GAP = 2;
/** What a small table's speech and staff take, apart from the score. narrow.css has the parts. */
const STAND = 132;

const down = (length: number, step: number): number => Math.floor(length / step) * step;

function wide(room: Size): Layout {
  const unit = Math.max(2, Math.floor(Math.min(room.width / 590, room.height / 300)));
  const width = down(room.width, 2 * unit);
  const inner = Math.min(width, 660 * unit);
  const stage = down(Math.min(room.height - 140 * unit, 240 * unit), 2 * unit);
  const hand = { width: inner - 208 * unit, height: 116 * unit };
  const sizes = { floor: stage - 36 * unit, staffWidth: 276 * unit, score: stage - 104 * unit };
  return { form: 'wide', unit, width, inner, stage, ...sizes, hand };
}

/** Returns a function that gives a part its share of the height that is to spare, up to a limit. */
function sharing(spare: number): (least: number, share: number, most: number) => number {
  return (least, share, most) => down(Math.min(most, least + Math.max(0, spare) * share), 2);
}

function sideways(room: Size): Layout {
  const [width, grown] = [down(room.width, 4), sharing(room.height - 360)];
  const hand = { width: down(width * 0.55, 4), height: grown(120, 0.4, 232) };
  const stage = grown(208, 0.6, 440);
  const sizes = { floor: stage - 56, staffWidth: Math.max(340, down(width * 0.46, 4)), score: stage - STAND - 4 };
  return { form: 'sideways', unit: 2, width, inner: width, stage, ...sizes, hand };
}

function upright(room: Size): Layout {
  const [width, grown] = [down(room.width, 4), sharing(room.height - 553)];
  const hand = { width: width - 8, height: grown(120, 0.21, 232) };
  const [floor, score] = [grown(76, 0.4, 260), grown(68, 0.22, 160)];
  const sizes = { stage: floor + 44 + STAND + score, floor, staffWidth: Math.min(width - 8, 480), score };
  return { form: 'upright', unit: 2, width, inner: width, ...sizes, hand };
}

export function useLayout(): Layout {
  const room = useRoom();
  if (room.width >= 1180 && room.height >= 600) return wide(room);
  return room.width >= 640 && room.width > room.height ? sideways(room) : upright(room);
}

export function fullCard({ unit }: Layout): CardSize {
  return { width: 76 * unit };
}

/** A hand is one row of cards if they can be read, and otherwise rows of tiles. No card ever covers another. */
export function cardInHand(layout: Layout, count: number): CardSize {
  const { form, unit, hand } = layout;
  const share = down(hand.width / count, unit) - unit;
  if (form === 'wide' && share >= NARROWEST_CARD) return { width: Math.min(share, fullCard(layout).width) };
  const columns = Math.max(3, Math.min(Math.ceil(count / 2), Math.floor(hand.width / (NARROWEST_TILE + TILE_GAP))));
  const rows = Math.max(2, Math.ceil(count / columns));
  return { width: down(hand.width / columns, 2) - TILE_GAP, tileHeight: down(hand.height / rows, 2) - TILE_GAP };
}

/** A length in interface pixels, for CSS. */
export function px(length: number): string {
  return `${length / 16}rem`;
}

export function variablesOf(layout: Layout): Record<string, string> {
  const { unit, width, inner, stage, floor, staffWidth, score, hand } = layout;
  const ofHand = { hand: hand.width, 'hand-height': hand.height };
  const lengths = { u: unit, width, inner, stage, floor, staff: staffWidth, score, ...ofHand };
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [`--${name}`, px(length)]));
}

import type { Card } from '../../cards/card.ts';
import { keywordsIn, type Keyword } from '../../cards/content/keywords.ts';
import { labelOf, textOf } from '../../cards/voice.ts';
import { NARROWEST_FULL_CARD, type Layout } from './layout.ts';

export type ShowTips = (tips: readonly Keyword[]) => void;

/** A card too small for its text has that text as its first tip. */
export function tipsFor(card: Card, { cardWidth }: Layout): Keyword[] {
  const own = cardWidth < NARROWEST_FULL_CARD ? [{ name: labelOf(card), text: `${textOf(card)}.` }] : [];
  return [...own, ...keywordsIn(`${textOf(card)} ${card.upgrades.join(' ')}`)];
}

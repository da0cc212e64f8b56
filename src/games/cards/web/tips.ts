import { keywordsOf, type Keyword } from '../content/keywords.ts';
import type { Card } from '../rules/card.ts';
import { keywordIdsOf, labelOf, textOf } from '../rules/voice.ts';

export type ShowTips = (tips: readonly Keyword[]) => void;

export function tipsFor(card: Card): Keyword[] {
  return keywordsOf(keywordIdsOf(card));
}

/** For where a card may be too small for its text, which is then the first tip. */
export function textAndTipsFor(card: Card): Keyword[] {
  return [{ name: labelOf(card), text: `${textOf(card)}.` }, ...tipsFor(card)];
}

import { expect, test } from 'vitest';
import { keywordIdsOf, plainCopy, textOf } from '../rules/voice.ts';
import { AUGMENTS } from './augments.ts';
import { CARDS } from './cards.ts';
import { KEYWORDS, keywordsOf } from './keywords.ts';
import { UPGRADES } from './upgrades.ts';

test('every keyword that a text uses has its tip', () => {
  const cards = CARDS.all
    .map((kind) => plainCopy(kind))
    .map((card) => ({ text: textOf(card), keywords: keywordIdsOf(card) }));
  for (const { text, keywords } of [...cards, ...AUGMENTS.all, ...UPGRADES.all]) {
    const used = KEYWORDS.filter(({ name }) => new RegExp(`\\b${name}\\b`, 'i').test(text));
    expect(keywordsOf(keywords), text).toEqual(used);
  }
});

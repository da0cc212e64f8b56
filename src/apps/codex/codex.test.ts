import { expect, test } from 'vitest';
import { codex, unmarked } from './codex.ts';

test('no entry shows the marks of the game, or names a key', () => {
  const marked = { text: 'Light it [E] *now*.', sources: ['A *shop* [B]'] };
  expect(unmarked(marked)).toEqual({ text: 'Light it now.', sources: ['A shop'] });
  const texts = codex().flatMap(({ name, text, sources }) => [name, text, ...sources]);
  expect(texts.filter((text) => /[*[]|\([A-Z]\)|\bpress [A-Z]\b/i.test(text))).toEqual([]);
});

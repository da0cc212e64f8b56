import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

/** A key named in words, which would be wrong for a finger, a gamepad or another layout. "Buy [P]" is right. */
const BARE_KEY = /'[^'\n]*\b([Pp]ress|[Hh]it|with|using) \*?([B-HJ-NP-Z]|Space|Enter|Esc)\b\*?[ ,.][^'\n]*'/g;

test("the adventure's sentences name keys only by their mark", () => {
  const root = new URL('../..', import.meta.url);
  const sources = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test|\.soak)\.ts$/.test(file),
  );
  expect(
    sources.flatMap((file) => readFileSync(new URL(file.replaceAll('\\', '/'), root), 'utf8').match(BARE_KEY) ?? []),
  ).toEqual([]);
});

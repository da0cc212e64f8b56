import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playUntil } from '../../test/adventuring.ts';
import { loadRun } from './index.ts';

test("an adventure saved in mid-fight with version 1 opens whole, and plays on to the Chief's house", () => {
  const run = loadRun(readFileSync('test/saves/adventure-1.glyphsave'));
  expect(run.view()).toMatchObject({
    tick: 2616,
    hero: {
      name: 'Wren',
      class: 'mage',
      purse: { coin: 86, xp: 58, compass: 1, 'lost-letter': 2 },
      worn: { weapon: { gear: { name: 'Keen Iron Wand' } } },
    },
  });
  expect(playUntil(run, (view) => view.region === "Chief's house").view().hero.purse['lost-letter']).toBeUndefined();
});

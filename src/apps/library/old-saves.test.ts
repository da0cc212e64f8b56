import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playUntil } from '../../../test/adventure/adventuring.ts';
import { DELVERS } from '../../games/adventure/chapters/delve/bot/players.ts';
import { playOut } from '../../kit/bots/play-out.ts';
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

test('a run of Delve saved in mid-fight with version 1 opens whole, and plays on to the next floor', () => {
  const run = loadRun(readFileSync('test/saves/delve-1.glyphsave'));
  expect(run.view()).toMatchObject({
    tick: 2118,
    delve: { floor: 2, score: { total: 1260 } },
    hero: { name: 'Wren', purse: { coin: 51 }, letters: expect.stringMatching(/^(AL|LA)$/) },
  });
  const { milestones } = playOut(run, DELVERS.best('down'), { maxTicks: 6000, milestones: DELVERS.milestones });
  expect(milestones).toHaveProperty('floor:3');
});

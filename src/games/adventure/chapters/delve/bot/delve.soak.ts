// That runs come to an end. `npm run balance -- delve` measures how often they are won.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { simulate } from '../../../../../../test/terminal/command.ts';
import { loadRun } from '../../../../../apps/library/index.ts';
import { playOut } from '../../../../../kit/bots/play-out.ts';
import { KITS } from '../loadout.ts';
import { MODIFIERS } from '../modifiers.ts';
import { DELVERS } from './players.ts';

const RUNS = 10;

test.each(KITS.ids)('with the kit of the %s and a third of the modifiers, every run ends', async (kit) => {
  const modifiers = MODIFIERS.ids.filter((_, at) => at % 3 === KITS.ids.indexOf(kit) % 3).join();
  const options = ['--kit', kit, '--modifiers', modifiers, '--difficulty', 'easy'];
  const runs = await simulate('delve', '--seed', kit, '--runs', RUNS, ...options);
  expect(runs.filter(({ outcome }) => outcome !== 'unfinished')).toHaveLength(RUNS);
});

test.each(['delve-1', 'format-1/delve-gift', 'format-1/delve-room', 'format-1/delve-boss'])(
  'the run of %s, which was saved in format 1, goes on to its end',
  (name) => {
    const run = loadRun(readFileSync(`test/saves/${name}.glyphsave`));
    expect(playOut(run, DELVERS.best(name), { maxTicks: DELVERS.tickLimit }).outcome).not.toBe('unfinished');
  },
);

test('the random bot wins none', async () => {
  const runs = await simulate('delve', '--bot', 'random', '--seed', 'random', '--runs', 25);
  expect(runs.filter(({ outcome }) => outcome !== 'won')).toHaveLength(25);
});

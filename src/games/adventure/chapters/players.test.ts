import { expect, test } from 'vitest';
import { fight } from '../../../../test/adventure/fights.ts';
import { startRun } from '../../../apps/library/index.ts';
import { seconds } from '../../../core/time.ts';
import { playOut } from '../../../kit/bots/play-out.ts';
import { BagKeeper } from '../bot/keeping.ts';
import { ADVENTURERS } from './players.ts';
import { CONTENT } from './whole.ts';

test.each(ADVENTURERS.places)('the best bot can set out from %s', (place) => {
  const run = startRun('adventure', { seed: 'start', place });
  expect(playOut(run, ADVENTURERS.best('start'), { maxTicks: seconds(2) }).ticks).toBe(seconds(2));
});

test('with a full bag, the bot keeps what its quest line asks for', () => {
  const { hero, goal } = fight('@').view();
  const bag = [{ item: 'banana', count: 1 }, ...Array(hero.stats.slots - 1).fill({ item: 'gold', count: 9 })];
  const dropped = (item) => new BagKeeper(CONTENT).tend({ hero: { ...hero, bag }, goal: { ...goal, item } }).index;
  const { item } = CONTENT.quests.get('bananas').steps[0].goal;
  expect([dropped(undefined), dropped(item)]).toEqual([0, 1]);
});

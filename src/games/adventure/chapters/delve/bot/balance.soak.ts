import { expect, test } from 'vitest';
import { simulate } from '../../../../../../test/terminal/command.ts';
import { CONTENT } from '../../whole.ts';

const RUNS = 25;

test('the best bot wins 30 to 70% of its runs, and each class wins some', async () => {
  let wins = 0;
  for (const heroClass of CONTENT.classes.ids) {
    const runs = await simulate('delve', '--class', heroClass, '--seed', heroClass, '--runs', RUNS);
    const won = runs.filter(({ outcome }) => outcome === 'won');
    const minutes = won.map(({ ticks }) => Math.round(ticks / 1800)).sort((a, b) => a - b);
    console.log(`${heroClass}: won ${won.length} of ${RUNS}, in ${minutes.join(' ')} minutes`);
    expect(runs.filter(({ outcome }) => outcome === 'unfinished')).toEqual([]);
    expect(won.length).toBeGreaterThan(0);
    wins += won.length;
  }
  expect(wins).toBeGreaterThanOrEqual(0.3 * 4 * RUNS);
  expect(wins).toBeLessThanOrEqual(0.7 * 4 * RUNS);
});

test('the random bot wins none', async () => {
  const runs = await simulate('delve', '--bot', 'random', '--seed', 'random', '--runs', RUNS);
  expect(runs.filter(({ outcome }) => outcome !== 'won')).toHaveLength(RUNS);
});

import { describe, expect, test } from 'vitest';
import { expectWon, minutes, playWholeGame } from '../../../../test/adventure/whole-game.ts';
import { CONTENT } from '../chapters/whole.ts';

const SEEDS = Array.from({ length: 25 }, (_, index) => `journey-${index + 1}`);

describe.each(CONTENT.classes.ids)('a %s', (heroClass) => {
  const runs = [];
  const count = (milestone) => runs.filter(({ milestones }) => milestone in milestones).length;

  test.each(SEEDS)('reaches the ending on %s', async (seed) => {
    const run = await playWholeGame(seed, heroClass);
    runs.push(run);
    console.log(`${Math.round(minutes(run.ticks))} minutes, ${run.deaths} deaths`);
    expectWon(run);
  });

  test('has joined each tribe, and won each key both by quest and by fight', () => {
    for (const tribe of CONTENT.tribes.ids) {
      expect(count(`tribe:${tribe}`) > 0).toBe(heroClass !== 'scout');
      expect(count(`boss:${tribe}-chief`)).toBeGreaterThan(0);
      expect(count(`boss:${tribe}-chief`)).toBeLessThan(runs.length);
    }
  });
});

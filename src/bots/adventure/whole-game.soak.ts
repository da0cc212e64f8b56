import { describe, expect, test } from 'vitest';
import { expectWon, minutes, playWholeGame } from '../../../test/whole-game.ts';
import { CONTENT } from '../../adventure/content/content.ts';

const SEEDS = Array.from({ length: 25 }, (_, index) => `journey-${index + 1}`);

describe.each(CONTENT.classes.ids)('a %s', (heroClass) => {
  const runs = [];
  const count = (milestone) => runs.filter(({ milestones }) => milestone in milestones).length;

  test.each(SEEDS)('reaches the ending on %s', async (seed) => {
    runs.push(await playWholeGame(seed, heroClass));
    expectWon(runs.at(-1));
  });

  test('has joined each tribe, and won each key both by quest and by fight', () => {
    const lengths = runs.map(({ ticks }) => Math.round(minutes(ticks))).sort((a, b) => a - b);
    console.log(`${heroClass}: ${lengths.join(' ')} minutes; deaths ${runs.map(({ deaths }) => deaths).join(' ')}`);
    for (const tribe of CONTENT.tribes.ids) {
      expect(count(`tribe:${tribe}`) > 0).toBe(heroClass !== 'scout');
      expect(count(`boss:${tribe}-chief`)).toBeGreaterThan(0);
      expect(count(`boss:${tribe}-chief`)).toBeLessThan(runs.length);
    }
  });
});

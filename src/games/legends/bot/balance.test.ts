import { expect, test } from 'vitest';
import { playLegends } from '../../../../balance/legends.ts';

// `npm run balance` measures the whole ladder.
test.each(['party', 'valor'])(
  'in %s the best bot mostly wins, and the mindless and random ones lose',
  { timeout: 120_000 },
  (game) => {
    const outcomes = (rung) => ['a', 'b', 'c', 'd'].map((seed) => playLegends(game, { rung }, seed).outcome);
    expect(outcomes('best').filter((outcome) => outcome === 'won').length).toBeGreaterThanOrEqual(3);
    expect(new Set([...outcomes('mindless'), ...outcomes('random')])).toEqual(new Set(['lost']));
  },
);

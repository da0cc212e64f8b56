import { expect, test } from 'vitest';
import { CLASSES, playBoss } from '../../../../../../test/adventure/bouts.ts';
import { SET_PIECES } from './set-pieces.ts';

const SEEDS = 12;

// A realm's dungeon may be met first, second or third.
test.each(SET_PIECES.bosses)('the bot wins $id in one life, with each class and at each danger', ({ id, danger }) => {
  const runs = CLASSES.flatMap((heroClass) =>
    Array.from({ length: SEEDS }, (_, seed) => ({
      class: heroClass,
      seed: `set piece ${seed}`,
      danger: danger > 1 ? danger + 2 * (seed % 3) : danger,
    })),
  );
  expect(runs.filter((options) => playBoss(id, options).outcome !== 'won')).toEqual([]);
});

import { expect, test } from 'vitest';
import { CLASSES, playBoss, standAndHit } from '../../../../../../test/adventure/bouts.ts';

const BOUTS = ['fire-chief', 'water-chief', 'earth-chief'].flatMap((boss) =>
  CLASSES.flatMap((heroClass) => [2, 4, 6].map((danger) => [boss, heroClass, danger])),
);

test.each(BOUTS)('%s, against a %s at danger %i, yields to skill alone', (boss, heroClass, danger) => {
  const options = { class: heroClass, danger };
  expect([playBoss(boss, options).outcome, standAndHit(boss, options).outcome]).toEqual(['won', 'died']);
});

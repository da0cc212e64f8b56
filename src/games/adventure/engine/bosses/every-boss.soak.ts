import { describe, expect, test } from 'vitest';
import { CLASSES, playBoss, standAndHit } from '../../../../../test/adventure/bouts.ts';
import {
  BOSSES,
  FIGHTERS,
  INTERRUPTIONS,
  checkInterruption,
  checkReloads,
  checkRematch,
  savesByPhase,
} from '../../../../../test/adventure/every-boss.ts';

const runs = (seeds) =>
  CLASSES.flatMap((heroClass) =>
    Array.from({ length: seeds }, (_, seed) => ({ class: heroClass, seed: `boss ${seed}` })),
  );

test.each(FIGHTERS)('standing and hitting loses to $id', ({ id }) => {
  expect(runs(2).filter((options) => standAndHit(id, options).outcome !== 'died')).toEqual([]);
});

describe.each(BOSSES)('$id', ({ id, phases }) => {
  test('is beaten in one life by the bot, with each class', () => {
    expect(runs(3).filter((options) => playBoss(id, options).outcome !== 'won')).toEqual([]);
  });

  test.each(Object.keys(INTERRUPTIONS).map((how, turn) => [how, CLASSES[turn]]))(
    'bears %s in each phase, for a %s',
    (how, heroClass) => {
      const options = { class: heroClass, seed: how };
      const saves = savesByPhase(id, options, { delay: 20 });
      expect(saves.length).toBeGreaterThanOrEqual(phases.length);
      for (const save of saves) checkInterruption(id, { ...options, save }, how, { finishes: true });
    },
  );

  test('can be fought again', () => checkRematch(id, { class: 'hunter' }));

  test('keeps its hash across saves from start to finish', () => {
    checkReloads(id, { class: 'hunter' }, { ticks: 9000, every: 23 });
  });
});

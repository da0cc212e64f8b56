import { expect, test } from 'vitest';
import { CLASSES, standAndHit } from '../../../../../test/adventure/bouts.ts';
import {
  BOSSES,
  FIGHTERS,
  INTERRUPTIONS,
  checkInterruption,
  checkReloads,
  savesByPhase,
} from '../../../../../test/adventure/every-boss.ts';

// A sample. The soak tries every boss with every class, and every interruption in every phase.
const HOWS = Object.keys(INTERRUPTIONS);

test.each(FIGHTERS.filter((_, turn) => turn % 3 === 0).map(({ id }, turn) => [CLASSES[turn % 4], id]))(
  'a %s who only stands and hits loses to %s',
  (heroClass, boss) => {
    expect(standAndHit(boss, { class: heroClass }).outcome).toBe('died');
  },
);

test.each(BOSSES.map(({ id }, turn) => [id, HOWS[turn % 4]]))(
  '%s keeps its hash across saves, and bears %s',
  (boss, how) => {
    const [save] = savesByPhase(boss, {}, { delay: 70, phases: 1 });
    checkReloads(boss, { save }, { ticks: 60, every: 20 });
    checkInterruption(boss, { save }, how);
  },
);

import { expect, test } from 'vitest';
import { partyInBattle } from '../../../../test/legends/scenario.ts';
import { startRun } from '../../../apps/library/index.ts';
import { adviseValorMove } from '../bot/valor.ts';
import { partyLesson, valorLesson } from './lessons.ts';

test('a first match teaches shopping, then walking, then ground, and a later one nothing', () => {
  const run = startRun('valor', { seed: 'lessons' });
  const north = { type: 'move', direction: 'north' };
  const after = (...commands) => {
    for (const command of commands) run.send(command);
    return valorLesson(run.view());
  };
  expect(after()).toMatch(/Outfit/);
  expect(after({ type: 'outfit' })).toMatch(/Move/);
  expect(after(north)).toBeUndefined();
  expect(after({ type: 'pass' }, { type: 'pass' })).toMatch(/koulou/);
  while (run.glance().previews.length === 0) after(adviseValorMove(run.glance()));
  expect(after()).toMatch(/Attack/);
  while (run.glance().match === 'border-meadows') after(adviseValorMove(run.glance()));
  expect(after()).toBeUndefined();
});

test('a first battle warns of rage in the last round that can still beat it', () => {
  const { run, state } = partyInBattle();
  state.tried = ['attack', 'shift', 'skill'];
  const lessonIn = (round) => partyLesson({ ...run.view(), round });
  expect([2, 3, 4].map(lessonIn)).toEqual([
    undefined,
    'Win in this round, and it pays more. After it the monsters rage.',
    'The monsters are raging, and hit harder every round.',
  ]);
});

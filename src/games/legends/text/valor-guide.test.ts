import { expect, test } from 'vitest';
import { move, valorField } from '../../../../test/legends/scenario.ts';
import { alarmOf, tipOf } from './valor-guide.ts';

test.each(['campaign', 'match'])('once a %s is won, the coach no longer warns of a loss', (mode) => {
  const { run, send } = valorField({
    mode,
    heroes: [
      [1, 0],
      [7, 3],
      [7, 4],
    ],
    monsters: [[5, 7]],
  });
  expect(alarmOf(run.view())).toBe('Nobody guards the east lane: Drake wins in 2 steps. Cy can recall to stop it.');
  send(move('north'));
  expect(alarmOf(run.view())).toBeUndefined();
  expect(tipOf(run.view())).toBe('The match is won.');
});

test('the coach offers no recall to a hero who has acted, when the monster wins this round', () => {
  const { run, send } = valorField({ heroes: [[5, 3]], monsters: [[6, 1]] });
  const warning = 'Nobody guards the west lane: Drake wins in 1 step.';
  expect(alarmOf(run.view())).toBe(`${warning} Ann can recall to stop it.`);
  send('pass');
  expect(alarmOf(run.view())).toBe(warning);
});

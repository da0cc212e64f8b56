import { expect, test } from 'vitest';
import { scenario } from '../../testing/scenario.ts';

const travels = (game) => game.run.legal().filter(({ type }) => type === 'travel');

test('a hero travels from one halo that they have touched to another, and to no other', () => {
  const game = scenario('@H....H....H').walk('east', 6).reload();
  expect(travels(game)).toEqual([{ type: 'travel', to: 'scenario:1:0' }]);
  expect(game.ready().send({ type: 'travel', to: 'scenario:11:0' })).toEqual({
    ok: false,
    reason: 'You have touched no other halo with the id "scenario:11:0".',
  });
  game.do({ type: 'travel', to: 'scenario:1:0' });
  expect([game.hero.x, game.hero.halo]).toEqual([1, { x: 1, y: 0 }]);
});

test('away from a halo there is no travel', () => {
  const game = scenario('@H.H.').walk('east', 4).ready();
  expect(travels(game)).toEqual([]);
  expect(game.send({ type: 'travel', to: 'scenario:1:0' }).reason).toMatch(/^Stand in a halo/);
});

test('using the halo underfoot lists the others, with the way to each', () => {
  const game = scenario('@H....H').walk('east', 6).ready();
  expect(game.view().chance).toMatchObject({ verb: 'Travel', name: 'Halo' });
  expect(game.interact().view().dialog.options[0].detail).toBe('5 steps to the west.');
  expect(game.choose('scenario:1:0').hero.x).toBe(1);
  expect(game.view().dialog).toBeFalsy();
});

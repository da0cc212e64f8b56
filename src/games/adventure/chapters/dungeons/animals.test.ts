import { expect, test } from 'vitest';
import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { scenario } from '../../testing/scenario.ts';

const facing = (creature, map) => scenario(map, { key: { X: { creature } } });
const isHit = (game) => game.eventsOf('hit').some(({ actor }) => actor === game.hero.id);
const ailments = ({ conditions }) => conditions.map(({ id }) => id);

test('a rat poisons, and scurries off', () => {
  const game = facing('rat', '@X......').until(isHit);
  expect(ailments(game.hero)).toEqual(['poisoned']);
  expect(stepsBetween(game.wait(seconds(1)).creature(), game.hero)).toBeGreaterThan(2);
});

test('poison wears a hero down, but never kills', () => {
  const game = scenario('@.');
  Object.assign(game.hero, { health: 260, conditions: [{ id: 'poisoned', until: seconds(30) }] });
  expect(game.wait(seconds(20)).hero.health).toBe(200);
});

test('a bat crosses lava to poison, and a hound cannot', () => {
  expect(ailments(facing('bat', '@ЖЖX').until(isHit).hero)).toEqual(['poisoned']);
  expect(isHit(facing('hound', '@ЖЖX').wait(seconds(5)))).toBe(false);
});

test('a hound throws its prey two tiles', () => {
  expect(facing('hound', '...@X').until(isHit).hero.x).toBe(1);
});

test('a snake strikes from three tiles away', () => {
  const game = facing('snake', '@....X').until(isHit);
  expect([game.creature().x, ailments(game.hero)]).toEqual([3, ['poisoned']]);
});

test('a bear stuns', () => {
  expect(ailments(facing('bear', '@..X').until(isHit).hero)).toEqual(['stunned']);
});

test('a minotaur whose charge is dodged stuns itself on the wall', () => {
  const game = facing('minotaur', '#.@....X\n#.......');
  game.until(() => game.creature().intent).walk('south');
  game.until(() => ailments(game.creature()).includes('stunned'));
  expect([game.creature().x, isHit(game)]).toEqual([1, false]);
});

test('a drake breathes fire over lava', () => {
  expect(ailments(facing('drake', '@ЖЖЖЖX').until(isHit).hero)).toEqual(['burning']);
});

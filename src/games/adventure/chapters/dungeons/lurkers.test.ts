import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { strike } from '../../engine/combat/damage.ts';
import { scenario } from '../../testing/scenario.ts';

const among = (map, ...breeds) =>
  scenario(map, { key: Object.fromEntries(breeds.map((creature, at) => ['XY'[at], { creature }])) });
const breedsOf = (game) => game.creatures.map(({ breed }) => breed);

/** Returns the health that it cost. */
function hit(game, breed, attack) {
  const target = game.creature(breed);
  const before = target.health;
  strike(game.stage, target, { kind: 'melee', attacker: game.hero, cause: 'a test', attack });
  return before - target.health;
}

test('a slain skeleton stands up after four seconds, but only once', () => {
  const game = among('@.......X', 'skeleton');
  hit(game, 'skeleton', 99);
  expect(breedsOf(game.wait(seconds(3.5)).reload())).toEqual(['bone-heap']);
  expect(breedsOf(game.wait(seconds(1)))).toEqual(['skeleton']);
  hit(game, 'skeleton', 99);
  expect(breedsOf(game)).toEqual([]);
});

test('the lightest blow scatters its heap for good', () => {
  const game = among('@X', 'skeleton');
  hit(game, 'skeleton', 99);
  expect(breedsOf(game.attack('east').wait(seconds(5)))).toEqual([]);
});

test('a warder takes two thirds off the blows on its pack, until it is slain', () => {
  const game = among('@.....XY', 'bear', 'warder').wait(seconds(0.8));
  expect([hit(game, 'bear', 3), hit(game, 'warder', 3)]).toEqual([100, 300]);
  hit(game, 'warder', 99);
  expect(hit(game.wait(seconds(1.1)), 'bear', 3)).toBe(300);
});

test("a mendcap closes half of another's wounds, and none of its own", () => {
  const game = among('@#....XY', 'bear', 'mendcap');
  hit(game, 'bear', 8);
  hit(game, 'mendcap', 2);
  game.until(() => game.creature('bear').health > 600);
  expect(game.creatures.map(({ health }) => health)).toEqual([1000, 300]);
});

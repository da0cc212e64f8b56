import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { scenario, weapon } from '../../testing/scenario.ts';
import { strike } from '../combat/damage.ts';

const laden = { items: { coin: 7, apple: 3, 'iron-key': 1 }, worn: [weapon('Sword')] };
const holdings = (game) => ['coin', 'apple', 'iron-key'].map((item) => game.held(item));
const respawn = { type: 'respawn' };

function slay(game) {
  game.until(() => !game.view().hero.isSafe);
  strike(game.stage, game.hero, { kind: 'hazard', cause: 'a test', attack: 999 });
  return game;
}

test('death names its cause, and a ghost can only respawn', () => {
  const game = scenario('@p', { class: 'mage' }).until((game) => game.hero.fate);
  expect(game.told).toContain('Slain by a prism.');
  expect(game.run.legal()).toEqual([respawn]);
  expect(game.send({ type: 'attack' }).ok).toBe(false);
  expect(game.run.summary.deaths).toBe(1);
});

test('the ghost reaches the last halo within two seconds, collects nothing, and returns whole and safe', () => {
  const game = slay(scenario('@.H......').walk('east', 8));
  game.stage.addDrop({ id: game.stage.nextId(), x: 5, y: 0, stack: { item: 'coin', count: 1 }, landsAt: 0 });
  expect(game.wait(seconds(2)).hero).toMatchObject({ x: 2, health: 0, purse: {} });
  expect(game.held('coin')).toBe(0);
  expect(game.do(respawn).view().hero).toMatchObject({ x: 2, health: 20, isSafe: true });
});

test('the bag and coins wait at the tombstone, to which the pointer leads', () => {
  const game = slay(scenario('@....', laden).walk('east', 4)).reload().do(respawn);
  expect(holdings(game)).toEqual([0, 0, 1]);
  expect(game.hero.worn.weapon).toBeDefined();
  expect(game.view()).toMatchObject({ tombs: [{ x: 4, y: 0 }], goal: { target: { x: 4, y: 0 } } });
  expect(holdings(game.walk('east', 4).wait())).toEqual([7, 3, 1]);
  expect(game.view().tombs).toEqual([]);
});

test('a second death moves all that the first tombstone held to the new one', () => {
  const game = slay(scenario('$...@....', laden).walk('east', 4)).do(respawn);
  slay(game.walk('west', 3)).do(respawn);
  expect(game.view().tombs).toEqual([{ x: 1, y: 0 }]);
  expect(holdings(game.walk('west', 3).wait())).toEqual([8, 3, 1]);
});

test('a hero who drowns has a tombstone on the shore, not on nearer land behind a wall', () => {
  expect(slay(scenario('@.~~~#.', laden).walk('east', 4)).hero.tomb).toMatchObject({ x: 1, y: 0 });
});

test('a hero who falls in a doorway or on a halo can get their things back', () => {
  for (const map of ['@.∩', '@.H']) {
    const game = slay(scenario(map, laden).walk('east', 2)).do(respawn);
    game.walk(game.hero.x === 0 ? 'east' : 'west').wait();
    expect(holdings(game)).toEqual([7, 3, 1]);
  }
});

test.each(['normal', 'hard'])('on %s, death takes the bag and the coins', (difficulty) => {
  const game = slay(scenario('@....', { ...laden, difficulty }).walk('east', 4)).do(respawn);
  expect(holdings(game)).toEqual([0, 0, 1]);
});

test('on easy, death takes nothing', () => {
  const game = slay(scenario('@....', { ...laden, difficulty: 'easy' }).walk('east', 4)).do(respawn);
  expect(holdings(game)).toEqual([7, 3, 1]);
  expect(game.view().goal.quest).not.toBe('tomb');
});

test('a hero whose halo is taken returns beside it', () => {
  const first = slay(scenario('@.@'));
  first.as(2).walk('west', 2);
  expect(first.do(respawn).map()).toBe('@@.');
});

import { expect, test } from 'vitest';
import { conditionsOf, field, fight, hitsOn } from '../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../core/time.ts';
import { afflict } from '../../engine/combat/conditions.ts';
import { weapon } from '../../testing/scenario.ts';
import { CONDITIONS } from './conditions.ts';

function suffering(id, map = '@..', options = {}) {
  const game = fight(map, options);
  afflict(game.stage, game.hero, id);
  return game;
}

test.each(CONDITIONS.filter(({ id }) => id !== 'drained'))('$name wears off after $ticks ticks', ({ id, ticks }) => {
  const game = suffering(id);
  expect(game.until(() => !conditionsOf(game.hero).includes(id)).tick).toBe(ticks);
});

test('burning takes 1 a second for 3 seconds, through any armor', () => {
  expect(hitsOn(suffering('burning', '@', { worn: ['diamond-shield'] }).wait(seconds(5)))).toEqual([1, 1, 1]);
});

test('water puts out a hero who steps in, and one who catches fire there', () => {
  const game = suffering('burning', '@~').walk('east');
  expect(conditionsOf(game.hero)).toEqual([]);
  afflict(game.stage, game.hero, 'burning');
  expect(hitsOn(game.wait(seconds(4)))).toEqual([]);
});

test('a creature that burns to death counts for whoever lit it', () => {
  const game = fight('@x', { foe: 'orb', worn: [weapon('Sword', { material: 'fire' })] }).attack();
  expect(game.until(() => !game.creature()).hero.earned).toBe(2);
});

test.each([
  ['frozen', ['move', 'attack', 'cast', 'activate']],
  ['stunned', ['move', 'attack', 'cast', 'activate']],
  ['silenced', ['cast']],
  ['disarmed', ['attack', 'activate']],
])('a %s hero cannot %j, and is told why', (id, barred) => {
  for (const type of ['move', 'attack', 'cast', 'activate']) {
    const game = suffering(id, '@.', { worn: ['wave', 'slash'], items: { charge: 1 } });
    expect(game.send({ type, direction: 'east' }), type).toEqual(
      barred.includes(type) ? { ok: false, reason: `You are ${id}.` } : { ok: true },
    );
  }
});

test.each([
  ['slowed', 900],
  ['rushing', 462],
])('a %s step takes %i hundredths of a tick', (id, pace) => {
  expect(suffering(id).walk('east').hero.pace).toBe(pace);
});

test('swimming is slower than walking', () => {
  expect(fight('@~').walk('east').hero.pace).toBe(1080);
});

test('freezing spoils the attack that a creature has warned of', () => {
  const game = fight('@x', { foe: 'cube', worn: [weapon('Sword', { material: 'water' })] });
  const { at } = game.until(() => game.creature().intent).creature().intent;
  expect(hitsOn(game.attack().until(() => game.tick > at + 10))).toEqual([]);
});

test('stuns do not chain: a hero stunned at every tick is free for two seconds between', () => {
  const game = fight(field('@'));
  const isHeld = Array.from({ length: seconds(10) }, () => {
    for (const id of ['frozen', 'stunned']) afflict(game.stage, game.hero, id);
    const ids = conditionsOf(game.hero);
    game.wait();
    return ids.includes('frozen') || ids.includes('stunned') ? 'x' : '.';
  });
  expect(isHeld.join('')).toMatch(/^(x{30}\.{60})+x{30}$/);
});

import { expect, test } from 'vitest';
import { conditionsOf, field, fight, hitsOn } from '../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../core/time.ts';
import { ORBIT_TICKS } from '../../engine/companions/orbit.ts';
import { weapon } from '../../testing/scenario.ts';

test('a charm strikes each of the eight tiles around its hero once a turn', () => {
  const game = fight('TTT.\nT@TT\nTTT.', { worn: ['charm'] }).wait(ORBIT_TICKS);
  expect(game.creatures.map((creature) => hitsOn(game, creature).length)).toEqual([1, 1, 1, 1, 1, 0, 1, 1, 1]);
});

test.each([
  ['fire', ['burning'], false],
  ['water', ['frozen'], false],
  ['earth', [], true],
])('a %s charm carries its element, and at level 2 a wave takes that farther', (element, conditions, heals) => {
  for (const [id, farHits] of [
    [`${element}-charm`, 0],
    [`${element}-charm-2`, 1],
  ]) {
    const game = fight('@T.T', { worn: [id] });
    game.hero.health = 100;
    const [near, far] = game.wait(ORBIT_TICKS + 8).creatures;
    expect([conditionsOf(near), game.hero.health > 100, hitsOn(game, far).length]).toEqual([
      conditions,
      heals,
      farHits,
    ]);
  }
});

test.each([
  ['charm', 1.25],
  ['pet', 1.88],
])('a %s levels up with kills, and then hits for %d', (item, damage) => {
  const game = fight(field('e@T', 1), { worn: [weapon('Sword'), { item, count: 1, growth: 4 }] }).attack('west');
  expect(game.told).toContainEqual(expect.stringMatching(/reaches level 2/));
  expect(hitsOn(game.wait(seconds(2)), game.creature('post'))[0]).toBe(damage);
});

test.each([
  ['heartwood', 'health', 'heart', 3, 4.5],
  ['wellspring', 'mana', 'mana', 4, 12],
])('%s grows %s to collect, only while some is missing', (id, pool, item, count, time) => {
  const game = fight('.@.', { class: 'mage', worn: [id] }).wait(seconds(13));
  expect(game.eventsOf('dropped')).toEqual([]);
  game.hero[pool] = 100;
  expect(game.wait(seconds(time)).eventsOf('collected')).toMatchObject(Array(count).fill({ item }));
});

test('the wellspring strengthens spells while over half the mana is left', () => {
  const waveWith = (worn, mana) => {
    const game = fight('@T', { class: 'mage', worn });
    game.hero.mana = mana;
    return hitsOn(game.cast().wait(10), game.creature())[0];
  };
  const plain = waveWith([], 1500);
  expect([waveWith(['wellspring'], 1500), waveWith(['wellspring'], 600)]).toEqual([1.5 * plain, plain]);
});

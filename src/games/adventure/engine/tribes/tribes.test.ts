import { describe, expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { scenario } from '../../testing/scenario.ts';
import { joinTribe } from './membership.ts';

function member(tribe, map, options) {
  const game = scenario(map, options);
  joinTribe(game.stage, game.hero, tribe);
  return game;
}

describe('a member', () => {
  test.each([
    ['fire', 'maxHealth', 10],
    ['water', 'maxMana', 10],
    ['earth', 'slots', 4],
  ])('of the %s tribe gains %s, and keeps it in a save', (tribe, stat, gain) => {
    const before = scenario('@').view().hero.stats[stat];
    expect(member(tribe, '@').reload().view().hero.stats[stat]).toBe(before + gain);
  });

  test('of the fire tribe burns a tree for a point of mana, but picks from a fruit tree', () => {
    const game = member('fire', '♥\n@\n▲');
    expect(game.view().chance).toMatchObject({ verb: 'Burn', name: 'Pine (1 mana)' });
    expect(game.interact().map()).toBe('♥\n@\n§');
    expect(game.view().hero.mana).toBe(4);
    expect(game.walk('north').held('apple') + game.stage.zone.drops.length).toBeGreaterThan(0);
  });

  test('of the water tribe freezes a bridge, which melts', () => {
    const game = member('water', '@\n~\n~\n.').interact();
    expect(game.map()).toBe('@\n░\n░\n.');
    expect(game.wait(seconds(21)).map()).toBe('@\n~\n~\n.');
  });

  test('of the earth tribe heals a quarter of their health, when that much is missing', () => {
    const game = member('earth', '@\n.');
    expect(game.view().chance).toBeNull();
    game.hero.health = 1000;
    expect(game.interact().view().hero).toMatchObject({ health: 15, mana: 1 });
    expect(game.view().chance).toBeNull();
  });

  test.each([
    ['fire', '•', 'ore'],
    ['earth', '♣', 'wood'],
  ])("of the %s tribe gets twice as much with the tribe's tool", (tribe, sign, item) => {
    expect(member(tribe, `@${sign}`).walk('east').wait(seconds(1)).held(item)).toBe(2);
  });

  test('of the water tribe outsails a plain boat', () => {
    const sea = `@${'≈'.repeat(12)}`;
    const plain = scenario(sea, { items: { boat: 1 } }).walk('east', 12).tick;
    expect(member('water', sea).walk('east', 12).tick).toBeLessThan(0.8 * plain);
  });
});

test('only a rival can rob a coffer', () => {
  const key = { X: { prop: { kind: 'fire-coffer', holds: 'fire-stores' } } };
  for (const game of [scenario('@X', { key }), member('fire', '@X', { key })])
    expect(game.send({ type: 'move', direction: 'east' }).reason).toBe('You have no quarrel with the Fire tribe.');
  expect(member('water', '@X', { key }).walk('east').wait(seconds(1)).held('fire-essence')).toBeGreaterThan(1);
});

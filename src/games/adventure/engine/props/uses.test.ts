import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { scenario, weapon } from '../../testing/scenario.ts';
import { SCENARIO, SIGNS, placeOf } from '../../testing/text-map.ts';
import { stamp } from '../maps/stamp.ts';

const portalTo = (place) => ({ O: { prop: { kind: 'portal', holds: place } } });
const cellar = placeOf(stamp('O@.', { ...SIGNS, ...portalTo(SCENARIO) }), { id: 'cellar' });
const belongings = ({ hero }) => structuredClone([hero.bag, hero.worn, hero.purse]);

test('a chest gives gear and coins once, also across a reload', () => {
  const game = scenario('.@C').walk('east').wait(seconds(1));
  expect([...game.hero.bag, ...Object.values(game.hero.worn)].some((stack) => stack.gear)).toBe(true);
  expect(game.held('coin')).toBeGreaterThan(0);
  const before = belongings(game);
  expect(game.reload().send({ type: 'interact' }).ok).toBe(false);
  expect(belongings(game.wait(seconds(1)))).toEqual(before);
});

test('a pot breaks to a bump, a swing or an arrow, and spills what it holds', () => {
  const key = { u: { prop: { kind: 'pot', holds: 'first-pot' } } };
  expect(scenario('@u', { key }).walk('east').wait(seconds(1)).held('coin')).toBe(2);
  expect(scenario('@u', { key }).attack('east').map()).toBe('@$');
  expect(
    scenario('@..u', { key, worn: [weapon('Bow')] })
      .attack('east')
      .wait(9)
      .map(),
  ).toBe('@..$');
});

test('a door opens at the first bump, and lets the hero through at the second', () => {
  const game = scenario('@D.').walk('east');
  expect([game.hero.x, game.view().props[0].isOpen]).toEqual([0, true]);
  expect(game.walk('east', 2).map()).toBe('.D@');
});

test('a lock names its key, takes no other, and keeps the one that fits', () => {
  const key = { L: { prop: { kind: 'door', lock: 'iron-key' } }, k: { drop: { item: 'iron-key', count: 1 } } };
  const game = scenario('k..@L.', { key, items: { 'wood-key': 1 } });
  expect(game.send({ type: 'move', direction: 'east' }).reason).toBe('It is locked. You need the Iron key.');
  expect(game.walk('west', 2).walk('east', 5).map()).toBe('....L@');
  expect([game.held('iron-key'), game.held('wood-key')]).toEqual([0, 1]);
});

test('a halo heals, and becomes the place of return', () => {
  const game = scenario('@H');
  game.hero.health = 100;
  expect(game.walk('east').view().hero).toMatchObject({ health: 20, halo: { x: 1, y: 0 } });
});

test.each([false, true])(
  'a place waits as it was left while the hero is through a portal (reloaded: %s)',
  (reloads) => {
    const game = scenario(
      `
    O@u..$#p..
    #D########`,
      { key: portalTo('cellar'), places: [cellar] },
    );
    game.walk('south').walk('east').wait(seconds(1)).ready();
    const left = structuredClone(game.stage.zone);
    expect(game.walk('west').view()).toMatchObject({ zone: { id: 'cellar' }, hero: { isSafe: true } });
    expect(game.world.stages).toHaveLength(1);
    game.wait(seconds(20));
    if (reloads) game.reload();
    expect(game.walk('west').stage.zone).toEqual(left);
  },
);

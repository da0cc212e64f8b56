import { expect, test } from 'vitest';
import { scenario, weapon } from './scenario.ts';

test('a scenario plays a text map, and draws it again', () => {
  const game = scenario(
    `
    ######
    #@.e.#
    #C.~.#
    ######`,
    { worn: [weapon('Sword')] },
  );
  expect(game.walk('east').map()).toMatchMap(`
    ######
    #.@e.#
    #C.~.#
    ######`);
  expect(game.attack().eventsOf('slain')).toMatchObject([{ breed: 'eye' }]);
  expect(() => game.walk('north', 2)).toThrow('The way is blocked.');
});

test('each hero of a scenario has a seat, which outlasts a reload', () => {
  const first = scenario('@..@', { level: 3, heroes: [{ items: { coin: 4 } }, { class: 'mage' }] });
  const second = first.as(2);
  first.reload();
  expect(second.walk('west').map()).toBe('@.@.');
  expect(second.view().hero).toMatchObject({ class: 'mage', health: 14 });
  expect([first.held('coin'), second.held('coin')]).toEqual([4, 0]);
});

test('a scenario chooses dialog options by label', () => {
  const game = scenario('@N', { key: { N: { creature: 'guide' } }, items: { coin: 5 } });
  expect(game.walk('east').choose(/key/).held('wood-key')).toBe(1);
});

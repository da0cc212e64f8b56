import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { scenario, weapon } from '../../testing/scenario.ts';
import { SCENARIO, SIGNS, placeOf } from '../../testing/text-map.ts';
import { stamp } from '../maps/stamp.ts';

const portalTo = (place) => ({ O: { prop: { kind: 'portal', holds: place } } });
const den = placeOf(stamp('O@.e', { ...SIGNS, ...portalTo(SCENARIO) }), { id: 'den' });
const seats = (game) => [game, game.as(2)];

test("two heroes see and block each other, and neither one's blows hurt the other", () => {
  const [first, second] = seats(scenario('@@', { heroes: [{}, { class: 'mage', items: { coin: 4321 } }] }));
  first.walk('east').attack('east');
  second.cast().wait(seconds(1));
  expect([first.map(), first.eventsOf('hit')]).toEqual(['@@', []]);
  expect(first.view().actors.map(({ kind }) => kind)).toEqual(['knight', 'mage']);
  expect(JSON.stringify(first.view())).not.toContain('4321');
});

test('a creature goes for the nearer hero, and its experience goes to its killer', () => {
  const [first, second] = seats(scenario('@.....e.@', { worn: [weapon('Sword')] }));
  second.until(() => second.hero.health < 2000).attack();
  expect([first.hero.health, first.hero.earned, second.hero.earned]).toEqual([2000, 0, 1]);
});

test('a coin between two heroes goes to one of them', () => {
  const [first, second] = seats(scenario('@$@').wait(5));
  expect(first.held('coin') + second.held('coin')).toBe(1);
});

test('heroes in two zones both live in time, across a reload, and can meet again', () => {
  const [first, second] = seats(scenario('O@...e.@', { key: portalTo('den'), places: [den] }));
  first.walk('west').reload().wait(seconds(3));
  expect([first.view().zone.id, second.view().zone.id]).toEqual(['den', SCENARIO]);
  expect([first.hero.health < 2000, second.hero.health < 2000]).toEqual([true, true]);
  expect(second.view().actors.filter(({ role }) => role === 'hero')).toHaveLength(1);
  expect(first.walk('west').stage).toBe(second.stage);
  expect([...first.world.shelved.keys()]).toEqual(['den']);
});

test('what is far from every hero sleeps', () => {
  const game = scenario(`p....#${'.'.repeat(60)}@`);
  const before = structuredClone(game.creature());
  expect(game.wait(seconds(5)).creature()).toEqual(before);
  expect(game.walk('west', 45).creature()).not.toEqual(before);
});

import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { scenario } from '../../testing/scenario.ts';
import { REACTION_TICKS, WATCH } from './fishing.ts';

const SHORE = `
  #.#
  #.#
  #@#
  #~#
  #~#
  #~#`;
const only = (item) => ({
  fishing: { ...CONTENT.fishing, catches: CONTENT.fishing.catches.filter((entry) => entry.item === item) },
});
const bubbles = (game) => game.stage.zone.props.filter(({ kind }) => kind === 'bubbles');
const angler = (item = 'fish', items = { rod: 1, worm: 10 }) =>
  scenario(SHORE, { items, content: only(item) }).until((game) => bubbles(game)[0]);
const bite = (game) => game.interact().until(() => game.view().hero.line.isBiting);

test('bubbles rise in water that has been watched for a while, one spot at a time', () => {
  const game = scenario(SHORE).wait(seconds(WATCH.seconds) - 1);
  expect(bubbles(game)).toEqual([]);
  expect(bubbles(game.wait(seconds(30)))).toMatchObject([{ x: 1, y: 4 }]);
});

test('a cast needs a rod and a worm', () => {
  expect(angler('fish', { worm: 1 }).send({ type: 'interact' }).reason).toBe('You need a fishing rod.');
  expect(angler('fish', { rod: 1 }).send({ type: 'interact' }).reason).toBe('You need 1 more Worm.');
});

test('a pull in time drops the catch behind the hero, for one worm', () => {
  const game = bite(angler())
    .reload()
    .wait(REACTION_TICKS - 1)
    .interact();
  expect(game.stage.zone.drops).toMatchObject([{ x: 1, y: 1, stack: { item: 'fish' } }]);
  expect([game.wait(seconds(1)).held('fish'), game.held('worm')]).toEqual([1, 9]);
});

test('too soon or too slow catches nothing', () => {
  const hasty = angler().interact().interact().wait(seconds(1));
  const slow = bite(angler()).wait(seconds(2));
  expect([hasty.told.at(-1), slow.told.at(-1)]).toEqual(['Too soon: the worm is gone.', 'Too slow: it got away.']);
  for (const game of [hasty, slow])
    expect([game.held('fish'), game.held('worm'), game.hero.line]).toEqual([0, 9, undefined]);
});

test('the view never tells what is on the line, or when it will bite', () => {
  expect(angler().interact().view().hero.line).toEqual({ x: 1, y: 4, isBiting: false });
});

test('a golden fish takes three pulls, and ends the spot', () => {
  const game = bite(angler('golden-fish')).interact().interact();
  expect(game.stage.zone.drops).toEqual([]);
  expect([game.interact().wait(seconds(1)).held('golden-fish'), bubbles(game)]).toEqual([1, []]);
});

test('after five casts a shark takes the catch', () => {
  const game = angler();
  for (let cast = 0; cast < 6; cast++) bite(game).interact().wait(seconds(0.5));
  expect([game.held('fish'), game.creature()?.breed, bubbles(game)]).toEqual([5, 'shark', []]);
});

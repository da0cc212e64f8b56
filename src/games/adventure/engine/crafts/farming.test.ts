import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { scenario } from '../../testing/scenario.ts';

/** The hero starts facing south. */
const plot = (soil, items) => scenario(`~@.\n.${soil}.`, { items });
const ripen = (game) => game.wait(seconds(60)).interact().wait(seconds(1));

test.each([
  ['≡', 'single-berry', 'berry', 1],
  ['÷', 'single-flower', 'flower', 1],
  ['±', 'spike', 'spike', 10],
])('in %s one %s grows into three, or into a full stack if it is watered', (soil, seed, stack, count) => {
  const dry = plot(soil, { [seed]: 1 }).interact();
  expect(dry.held(seed)).toBe(0);
  expect(ripen(dry).held(seed)).toBe(3);

  const wet = plot(soil, { [seed]: 1, bucket: 1, water: 1 })
    .interact()
    .interact()
    .reload();
  expect([wet.held('water'), ripen(wet).held(stack)]).toEqual([0, count]);
});

test('soil takes only its own seed, and a crop cannot be picked early or twice', () => {
  expect(plot('÷', { 'single-berry': 1 }).send({ type: 'interact' }).reason).toBe('You need 1 more Single flower.');
  const game = plot('≡', { 'single-berry': 1 }).interact();
  const growth = () => game.view().props[0]?.crop.growth;
  expect([growth(), game.wait(seconds(41)) && growth()]).toEqual([0, 2]);
  expect(game.send({ type: 'interact' }).reason).toBe('You need a bucket of water.');
  expect(ripen(game).view().chance.verb).toBe('Plant');
});

test('a bucket fills to ten at a shore or a well', () => {
  for (const source of ['~', 'Θ']) {
    const game = scenario(`@\n${source}`, { items: { bucket: 1, water: 3 } }).interact();
    expect(game.held('water')).toBe(10);
    expect(game.ready().send({ type: 'interact' }).ok).toBe(false);
  }
});

import { expect, test } from 'vitest';
import { FLOORS, expectSoundFloor, faultsOf } from '../../../../../test/adventure/dungeons.ts';
import { POINTS } from '../../chapters/dungeons/rosters.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { createFloor } from './level-factory.ts';
import { packSizeAt } from './packs.ts';

const { floor: plan } = CONTENT.places.get('cave');

test.each(FLOORS.map((place) => [place.id, place]))('%s is a sound floor', (_id, place) => {
  for (const seed of ['a', 'b', 'c']) expectSoundFloor(place, seed);
});

test.each([4, 5, 9])('at depth %i a floor is sound, with at most 20 rooms and a secret one', (depth) => {
  expect(faultsOf(createFloor({ ...plan, depth }, 'deep', CONTENT), depth)).toEqual([]);
});

test('a floor with a walled-up door is found out', () => {
  const zone = createFloor(plan, 'a', CONTENT);
  const { x, y } = zone.props.find(({ kind }) => kind === 'room-door');
  zone.scenery[y * zone.width + x] = zone.legend.scenery.indexOf('cave-wall');
  expect(faultsOf(zone, 1)).toContain('every room walked into');
});

test.each([1, 2, 3])('at depth %i the creatures of a room keep to its budget', (depth) => {
  const spent = createFloor({ ...plan, depth }, 'a', CONTENT)
    .rooms.filter(({ kind }) => kind === 'main')
    .map(({ creatures }) => creatures.reduce((sum, breed) => sum + POINTS[breed], 0));
  expect(Math.max(...spent)).toBe(packSizeAt(depth).budget);
});

test('the seed decides the floor', () => {
  expect(createFloor(plan, 'a', CONTENT)).toEqual(createFloor(plan, 'a', CONTENT));
  expect(createFloor(plan, 'a', CONTENT).rooms).not.toEqual(createFloor(plan, 'b', CONTENT).rooms);
});

test('no ware can be sold for more than it costs', () => {
  const wares = FLOORS.flatMap((place) =>
    ['a', 'b', 'c'].flatMap((seed) => place.generate(seed, CONTENT).props),
  ).filter(({ kind }) => kind === 'ware');
  expect(
    wares.filter(({ holds, count, price }) => ((CONTENT.items.get(holds).value ?? 0) * count) / 2 > price),
  ).toEqual([]);
});

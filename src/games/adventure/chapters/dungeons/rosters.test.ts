import { expect, test } from 'vitest';
import { inDungeon } from '../../../../../test/adventure/dungeon-staging.ts';
import { DIRECTIONS, ahead, stepsBetween } from '../../../../core/grid.ts';
import { stream } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { drawPack, packSizeAt } from '../../engine/dungeon/packs.ts';
import { isInside } from '../../engine/dungeon/rooms.ts';
import { CONTENT } from '../whole.ts';
import { POINTS, ROSTERS } from './rosters.ts';

const breedsOf = ({ denizens }, deepest = Infinity) =>
  denizens.filter(({ rank }) => rank <= deepest).map(({ breed }) => breed);
const packsOf = (roster, depth) =>
  Array.from({ length: 300 }, (_, room) => drawPack(stream('packs', `${room}`), roster, packSizeAt(depth)));

/** A room of the Barrow that has just let out these creatures. */
function against(...creatures) {
  const game = inDungeon('barrow', { items: { revive: 1 } });
  game.room('main').creatures = creatures;
  return game.enter('main');
}

test('at least 28 foes live in the dungeons, and each is a real creature', () => {
  const all = new Set(Object.values(ROSTERS).flatMap((roster) => breedsOf(roster, 3)));
  expect(all.size).toBeGreaterThanOrEqual(28);
  expect(Object.keys(POINTS).filter((breed) => !CONTENT.breeds.has(breed))).toEqual([]);
});

test.each(Object.entries(ROSTERS))('four foes or more live only in the %s', (_id, roster) => {
  const others = Object.values(ROSTERS).flatMap((other) => (other === roster ? [] : breedsOf(other)));
  expect(breedsOf(roster).filter((breed) => !others.includes(breed)).length).toBeGreaterThanOrEqual(4);
});

test.each(Object.entries(ROSTERS))('each depth of the %s brings new foes, and its pairings come up', (_id, roster) => {
  for (const depth of [1, 2, 3, 4])
    expect(new Set(packsOf(roster, depth).flat())).toEqual(new Set(breedsOf(roster, depth)));
  const packs = packsOf(roster, 4).map((pack) => pack.join());
  for (const pairing of roster.pairings)
    expect(packs.filter((pack) => pack.startsWith(pairing.join())).length).toBeGreaterThan(15);
});

test('no room holds two warders, however large its budget', () => {
  const size = { budget: 40, most: 14, rank: 4 };
  const packs = Array.from({ length: 200 }, (_, room) => drawPack(stream('x', `${room}`), ROSTERS.barrow, size));
  expect(Math.max(...packs.map((pack) => pack.filter((breed) => breed === 'warder').length))).toBe(1);
});

test("a world's creature finds the hero from the far side of a room", () => {
  const game = against('cube');
  const [cube] = game.foes;
  game.until(() => stepsBetween(cube, game.hero) <= 3, seconds(30));
  expect(cube.mood).toBe('angry');
});

test('a rooted creature comes out where it can be reached from every side', () => {
  const game = inDungeon('cave');
  for (const room of game.stage.zone.rooms.filter(({ kind }) => kind === 'main')) {
    room.creatures = ['snapvine', 'snapvine'];
    const sides = game.enter(room).foes.flatMap((foe) => DIRECTIONS.map((side) => ahead(foe, side)));
    expect(sides.filter((at) => game.stage.isPassable(at, 'walks'))).toHaveLength(8);
  }
});

test('rooted creatures wither after a minute, and others do not', () => {
  const game = against('beam-tower', 'cube');
  game.hero.safeUntil = seconds(99);
  expect(game.wait(seconds(59)).foes).toHaveLength(2);
  expect(game.wait(seconds(2)).foes.map(({ breed }) => breed)).toEqual(['cube']);
});

test('a creature that blinks through a wall is put back, and the doors stay shut', () => {
  const game = against('glitch');
  const [glitch] = game.foes;
  game.stage.place(glitch, game.find('arrival'));
  expect([isInside(game.wait().room(), glitch), game.room().isCompleted]).toEqual([true, false]);
});

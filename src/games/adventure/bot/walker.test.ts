import { expect, test } from 'vitest';
import { inDungeon } from '../../../../test/adventure/dungeon-staging.ts';
import { OPPOSITE, ahead, grown, inBox } from '../../../core/grid.ts';
import { doorwayOf, thresholdOf } from '../engine/dungeon/rooms.ts';
import { Walker } from './walker.ts';

/** Taps a tile, and returns where the hero comes to rest. */
function tap(game, tile) {
  const walker = new Walker(() => undefined);
  walker.goTo(game.view(), tile);
  for (let order; (order = walker.next(game.stage.content, game.ready().view()));) game.do(order);
  return { x: game.hero.x, y: game.hero.y };
}

test('a tap on a wall, or on nothing beyond it, never leads out of the room', () => {
  const game = inDungeon('barrow').wait();
  const { box } = game.room();
  for (const beyond of [0, 1, 3]) {
    const { x, y, width, height } = grown(box, beyond);
    for (const tile of [x, x + 2, x + width - 1].flatMap((x) => [y, y + height - 1].map((y) => ({ x, y })))) {
      const rest = tap(game, tile);
      expect(inBox(box, rest.x, rest.y), `after a tap on ${tile.x}, ${tile.y}`).toBe(true);
    }
  }
});

test('a tap on a door, or on seen floor of another room, goes there', () => {
  const game = inDungeon('barrow').wait();
  const { box, doors } = game.room();
  const { side, to } = doors[0];
  const next = game.stage.zone.rooms[to];
  game.enter(next).slay().wait(30);
  const home = ahead(thresholdOf(box, side), OPPOSITE[side]);
  expect(tap(game, home)).toEqual(home);
  expect(tap(game, doorwayOf(box, side))).toEqual(doorwayOf(box, side));
});

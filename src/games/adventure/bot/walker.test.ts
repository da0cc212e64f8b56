import { expect, test } from 'vitest';
import { inDungeon } from '../../../../test/adventure/dungeon-staging.ts';
import { startRun } from '../../../apps/library/index.ts';
import { OPPOSITE, ahead, grown, inBox } from '../../../core/grid.ts';
import { seconds } from '../../../core/time.ts';
import { CONTENT } from '../chapters/whole.ts';
import { doorwayOf, thresholdOf } from '../engine/dungeon/rooms.ts';
import { scenario } from '../testing/scenario.ts';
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

/** Taps a tile of a room of ice, and returns where the hero is half a minute later, with what was said. */
function tapOnIce(map, tile) {
  const [game, said] = [scenario(map, { key: { '░': { ground: 'ice' } } }), []];
  const walker = new Walker((reason) => said.push(reason));
  walker.goTo(game.view(), tile);
  while (game.tick < seconds(30)) {
    const order = game.view().hero.isReady && walker.next(game.stage.content, game.view());
    if (order) game.send(order);
    game.wait();
  }
  return { x: game.hero.x, y: game.hero.y, isWalking: walker.destination !== undefined, said };
}

test('a tap beyond ice takes the slides that end there', () => {
  const map = ['░░░░░░░', '░░░.░░░', '░░░░░░░', '@░░░░░░', '░░░.░░░'].join('\n');
  expect(tapOnIce(map, { x: 3, y: 1 })).toEqual({ x: 3, y: 1, isWalking: false, said: [] });
});

test('a tap on ice that no slide ends on does not send the hero to and fro for ever', () => {
  const { isWalking, said } = tapOnIce('@░░░░░.', { x: 2, y: 0 });
  expect([isWalking, said]).toEqual([false, ['The ice takes you no nearer.']]);
});

test('a walk after the pointer ends where a puzzle begins', () => {
  const [run, said] = [startRun('adventure', { seed: 'walk', boss: 'fuse' }), []];
  const walker = new Walker((reason) => said.push(reason));
  walker.followPointer(run.view());
  for (let tick = 0; tick < seconds(20) && walker.destination; tick++) {
    const order = run.view().hero.isReady && walker.next(CONTENT, run.view());
    if (order) run.send(order);
    run.tick();
  }
  expect(said).toEqual(['In a puzzle, you choose each step.']);
});

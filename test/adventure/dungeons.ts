// Puts a hero in a real dungeon, and checks what every floor must be.
import { expect } from 'vitest';
import { DIRECTIONS, ahead, inBox, stepsBetween } from '../../src/core/grid.ts';
import { flood } from '../../src/core/path.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { CRACK, doorwayOf, thresholdOf } from '../../src/games/adventure/engine/dungeon/rooms.ts';
import { bears } from '../../src/games/adventure/engine/terrain/footing.ts';

export const FLOORS = CONTENT.places.all.filter(({ floor }) => floor);

/** How many doors lie between the start and each room. */
function stepsFromStart(rooms) {
  const steps = new Map([[0, 0]]);
  for (const [id, far] of steps) for (const { to } of rooms[id].doors) if (!steps.has(to)) steps.set(to, far + 1);
  return steps;
}

/** The tiles that can be walked to from the start, smashing pots and opening doors, with or without a bomb. */
function walkable(zone, hasBomb, content) {
  const props = new Map(zone.props.map((prop) => [prop.y * zone.width + prop.x, prop]));
  const folk = new Set(zone.creatures.map(({ x, y }) => y * zone.width + x));
  return flood(zone, zone.landmarks[0], (x, y) => {
    const tile = y * zone.width + x;
    const prop = props.get(tile);
    if (prop?.kind === CRACK) return hasBomb;
    if (
      folk.has(tile) ||
      (prop && !/^(pot|door)$/.test(prop.kind) && content.props.get(prop.kind).isSolid?.(prop) !== false)
    )
      return false;
    return bears('walks', CONTENT.grounds.all[zone.ground[tile]], CONTENT.scenery.all[zone.scenery[tile]]);
  });
}

/** What is wrong with a floor, in words. */
export function faultsOf(zone, depth, content = CONTENT) {
  const { rooms } = zone;
  const steps = stepsFromStart(rooms);
  const ofKind = (kind) => rooms.filter((room) => room.kind === kind);
  const [[boss], [secret]] = [ofKind('boss'), ofKind('secret')];
  const [plain, bombed] = [false, true].map((hasBomb) => walkable(zone, hasBomb, content));
  const reaches = (tiles, { x, y }) => tiles[y * zone.width + x] === 1;
  const isEntered = (tiles, { box, doors }) => doors.every(({ side }) => reaches(tiles, thresholdOf(box, side)));
  const least = Math.floor((depth * 10) / 3) + 5;
  const besideSecret = rooms.filter(({ cell }) => stepsBetween(cell, secret.cell) === 1);
  const things = [...zone.props, ...zone.creatures].filter(({ x, y }) => !inBox(boss.box, x, y));
  const checks = {
    'the number of rooms': [least, least + 1].some(
      (count) => Math.min(20, count) === rooms.length - 1 - ofKind('rare').length,
    ),
    'every room joined': steps.size === rooms.length,
    'no loop': rooms.flatMap(({ doors }) => doors).length === 2 * (rooms.length - 1),
    'doors to the next cell': rooms.every(({ cell, doors }) =>
      doors.every(({ side, to }) => stepsBetween(ahead(cell, side), rooms[to].cell) === 0),
    ),
    'one of each special room, in a dead end': ['boss', 'shop', 'gamble', 'treasure', 'secret'].every(
      (kind) => ofKind(kind).length === 1 && ofKind(kind)[0].doors.length === 1,
    ),
    'the boss farthest': rooms.every((room) => room === boss || steps.get(room.id) < steps.get(boss.id)),
    'the secret beside several, never the boss': besideSecret.length > 1 && !besideSecret.includes(boss),
    'no room over another': rooms.every(({ box: a }) =>
      rooms.every(
        ({ box: b }) =>
          a === b || a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height,
      ),
    ),
    'every room walked into': rooms.every((room) => isEntered(plain, room) === (room !== secret)),
    'the secret bombed into': isEntered(bombed, secret),
    'a doorway to the boss': reaches(plain, doorwayOf(boss.box, boss.doors[0].side)),
    'everything in reach': things.every((at) => DIRECTIONS.some((side) => reaches(bombed, ahead(at, side)))),
    'six wares': zone.props.filter(({ kind }) => kind === 'ware').length === 6,
    'creatures and two rewards in each main room': ofKind('main').every(
      ({ creatures, items }) => creatures.length > 0 && items.length === 2,
    ),
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

export function expectSoundFloor(place, seed) {
  expect(faultsOf(place.generate(seed, CONTENT), place.floor.depth), `${place.id} on ${seed}`).toEqual([]);
}

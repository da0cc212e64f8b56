import { expect } from 'vitest';
import { ringOf } from '../src/adventure/combat/effects.ts';
import { CONTENT } from '../src/adventure/content/content.ts';
import { bears } from '../src/adventure/terrain/footing.ts';
import { GROUNDS, SCENERY } from '../src/adventure/terrain/kinds.ts';
import { verifyZone } from '../src/adventure/world/verify.ts';
import { DIRECTIONS, ahead } from '../src/core/grid.ts';
import { flood } from '../src/core/path.ts';

export const hillsOf = (seed) => CONTENT.places.get('hills').generate(seed, CONTENT);

/** All that must hold of the Hills, whatever the seed. */
export function expectSoundHills(seed) {
  const zone = hillsOf(seed);
  const tile = ({ x, y }) => y * zone.width + x;
  const ground = (at) => GROUNDS[zone.ground[tile(at)]];
  const scenery = (at) => SCENERY[zone.scenery[tile(at)]];
  const marks = (id) => zone.landmarks.filter((mark) => mark.id === id);
  const count = (...ids) => zone.scenery.filter((code) => ids.includes(SCENERY[code].id)).length;
  const reach = (from, isOpen) => {
    const reached = flood(zone, from, (x, y) => isOpen({ x, y }));
    return (at) => reached[tile(at)] === 1;
  };
  const orBeside = (isReached) => (at) => isReached(at) || DIRECTIONS.some((way) => isReached(ahead(at, way)));

  expect([zone.width, zone.height]).toEqual([240, 240]);
  verifyZone(CONTENT, zone, []);
  expect(count('pine', 'oak'), 'trees').toBeGreaterThan(2000);
  expect(count('rock', 'ore-rock', 'crag'), 'rocks').toBeGreaterThan(200);

  // Pots break and doors open. Other solid props, and villagers who stand still, are in the way for good.
  const fixed = zone.props.filter(
    (prop) => CONTENT.props.get(prop.kind).isSolid(prop) && !['pot', 'door', 'gate', 'wicket'].includes(prop.kind),
  );
  const posted = zone.creatures.filter(
    ({ side, breed }) => side === 'folk' && CONTENT.breeds.get(breed).behaviours.length === 0,
  );
  const blocked = new Set([...fixed, ...posted].map(tile));
  const by = (gait) => (at) => bears(gait, ground(at), scenery(at)) && !blocked.has(tile(at));
  const [arrival] = marks('arrival');
  const [isReached, isWalkedTo] = [reach(arrival, by('wades')), reach(arrival, by('walks'))];
  const things = [...zone.props, ...zone.creatures, ...zone.drops];
  expect(
    things.filter((thing) => !orBeside(isReached)(thing)),
    'out of reach',
  ).toEqual([]);
  const stuck = zone.creatures.filter((at) => !bears(CONTENT.breeds.get(at.breed).gait, ground(at), scenery(at)));
  expect(stuck, 'creatures on ground that cannot bear them').toEqual([]);

  const isWet = (at) => ground(at).footing !== 'land';
  expect(marks('lake').length).toBeGreaterThanOrEqual(3);
  expect(marks('lake').filter((lake) => !isWet(lake) && !isWalkedTo(lake)).length, 'islands').toBeGreaterThanOrEqual(3);

  const isRoad = (at) => ['path', 'bridge'].includes(ground(at).id) && !scenery(at).solid;
  const isPaved = reach(marks('gate')[0], isRoad);
  // A road that comes to a site from behind stops at its lawn, a few tiles short of its front.
  const leadsToTown = (end) => ringOf({ zone }, end, 0, 5).some(isPaved);
  expect(marks('gate').every(isPaved), 'streets between the gates').toBe(true);
  expect(marks('road').length).toBeGreaterThan(0);
  expect(
    marks('road').filter((end) => !leadsToTown(end)),
    'roads that miss the town',
  ).toEqual([]);
  expect(isWalkedTo(marks('gate')[0]), 'a dry way to town').toBe(true);
}

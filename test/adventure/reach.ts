import { expect } from 'vitest';
import { DIRECTIONS, ahead, inBounds } from '../../src/core/grid.ts';
import { flood } from '../../src/core/path.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { bears } from '../../src/games/adventure/engine/terrain/footing.ts';
import { verifyZone } from '../../src/games/adventure/engine/world/verify.ts';

/** Pots break and doors open. Other solid props, and villagers who stand still, are in the way for good. */
const GIVING_WAY = ['pot', 'door', 'gate', 'wicket'];

/** A generated place, with the questions that tests ask of it. */
export function survey(place, seed) {
  const zone = CONTENT.places.get(place).generate(seed, CONTENT);
  const tile = ({ x, y }) => y * zone.width + x;
  const ground = (at) => CONTENT.grounds.all[zone.ground[tile(at)]];
  const scenery = (at) => CONTENT.scenery.all[zone.scenery[tile(at)]];
  const marks = (id) => zone.landmarks.filter((mark) => mark.id === id);
  const spread = (from, isOpen) => {
    const reached = flood(zone, from, (x, y) => isOpen({ x, y }));
    return (at) => inBounds(zone, at.x, at.y) && reached[tile(at)] === 1;
  };

  /**
   * Whether a hero can stand on a tile. `tools` clear the scenery that they harvest, `opens` names more kinds of prop
   * that give way, and `shut` names kinds that do not yet.
   */
  const reach = ({ gait = 'wades', tools = [], opens = [], shut = [], from = marks('arrival')[0] } = {}) => {
    const givesWay = ({ kind }) => [...GIVING_WAY, ...opens].includes(kind) && !shut.includes(kind);
    const fixed = zone.props.filter(
      (prop) => CONTENT.props.get(prop.kind).isSolid?.(prop) !== false && !givesWay(prop),
    );
    const posted = zone.creatures.filter(
      ({ side, breed }) => side === 'folk' && CONTENT.breeds.get(breed).behaviours.length === 0,
    );
    const blocked = new Set([...fixed, ...posted].map(tile));
    const cleared = new Map(
      CONTENT.harvests.all
        .filter(({ tool }) => tools.includes(tool))
        .map(({ id, leaves }) => [id, CONTENT.scenery.all.find((kind) => kind.id === leaves)]),
    );
    return spread(
      from,
      (at) => bears(gait, ground(at), cleared.get(scenery(at).id) ?? scenery(at)) && !blocked.has(tile(at)),
    );
  };

  /** Those of some things that a hero can neither stand on nor touch. */
  const outOfReach = (things, means) => {
    const isReached = reach(means);
    return things.filter((at) => !isReached(at) && !DIRECTIONS.some((way) => isReached(ahead(at, way))));
  };

  const count = (...ids) => zone.scenery.filter((code) => ids.includes(CONTENT.scenery.all[code].id)).length;
  const folk = (...breeds) => zone.creatures.filter(({ breed }) => breeds.includes(breed));
  const props = (kind, holds) => zone.props.filter((prop) => prop.kind === kind && (!holds || prop.holds === holds));
  return { zone, ground, scenery, marks, count, folk, props, spread, reach, outOfReach };
}

/** What must hold of every place: it is whole, and with some means a hero gets to all in it and to the named landmarks. */
export function expectSound(place, seed, { landmarks = [], ...means } = {}) {
  const found = survey(place, seed);
  const { zone, ground, scenery, marks, outOfReach } = found;
  verifyZone(CONTENT, zone, []);
  expect(
    landmarks.filter((id) => marks(id).length === 0),
    'missing landmarks',
  ).toEqual([]);
  const things = [...zone.props, ...zone.creatures, ...zone.drops, ...landmarks.flatMap(marks)];
  expect(outOfReach(things, means), 'out of reach').toEqual([]);
  const stuck = zone.creatures.filter((at) => !bears(CONTENT.breeds.get(at.breed).gait, ground(at), scenery(at)));
  expect(stuck, 'creatures on ground that cannot bear them').toEqual([]);
  return found;
}

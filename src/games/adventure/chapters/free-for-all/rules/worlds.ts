// From one world to the next, by the clock.
import { DIRECTIONS, CLOCKWISE, ahead, stepsBetween, type Point } from '../../../../../core/grid.ts';
import { between, shuffled } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import { petOf } from '../../../engine/companions/pet.ts';
import { refill } from '../../../engine/hero/vitals.ts';
import { announce, sendTo } from '../../../engine/modes/contest.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import { nearestTile } from '../../../engine/world/nearby.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { circleWithin, drawRing, erode, isInside } from './edge.ts';
import { FIRST_CHEST, PARTING_TICKS, ROUNDS, extentOf, startOf, type Circle } from './rounds.ts';
import type { FreeForAll } from './state.ts';

const TRUCE = 'truce';
/** Heroes arrive on a ring this far out, and no creature is left this near to one. */
const STARTING_RING = 0.75;
const ELBOW_ROOM = 6;
const EROSION_TICKS = seconds(0.5);

/** The tiles of a ring, in order around it. */
function tilesAround({ x, y, radius }: Circle): Point[] {
  const quarter: Point[] = [];
  for (let at = { x: radius, y: 0 }; at.x > 0;) {
    quarter.push(at);
    const isOutside = at.x * at.x + (at.y + 1) * (at.y + 1) > radius * radius + radius;
    at = isOutside ? { x: at.x - 1, y: at.y } : { x: at.x, y: at.y + 1 };
  }
  const turned = (tiles: Point[]): Point[] => tiles.map((at) => ({ x: -at.y, y: at.x }));
  const half = [...quarter, ...turned(quarter)];
  return [...half, ...turned(turned(half))].map((at) => ({ x: x + at.x, y: y + at.y }));
}

/** It stands clear on all sides, and so shuts no way. */
function setChestBy(stage: Stage, hero: Hero, world: Circle): void {
  const isClear = (at: Point): boolean =>
    [at, ...DIRECTIONS.flatMap((way) => [ahead(at, way), ahead(ahead(at, way), CLOCKWISE[way])])].every((tile) =>
      stage.isFree(tile, 'walks'),
    );
  const spot = nearestTile(stage, hero, (at) => isInside(world, at) && isClear(at));
  stage.addProp({ id: stage.nextId(), kind: 'chest', holds: FIRST_CHEST, ...spot });
}

function raiseBanners({ seats, world }: FreeForAll, bannerOf: (hero: Hero) => string): void {
  for (const { hero } of seats.values()) {
    hero.banner = bannerOf(hero);
    const pet = petOf(world.stageOf(hero), hero);
    if (pet) pet.banner = hero.banner;
  }
}

/** Spreads the living evenly around a new world, in a new order, and takes the ghosts along. */
export function enterRound(match: FreeForAll, index: number): void {
  const { state, world, seats } = match;
  const round = ROUNDS[index]!;
  const stage = world.open(round.place);
  const start = startOf(round, state.contenders.length);
  const closedAt = stage.tick + round.calm;
  erode(stage, { from: extentOf(round), to: start, closesAt: -1, closedAt: 0 });
  Object.assign(state, { round: index, closings: 0, truceUntil: stage.tick + round.truce });
  state.edge = { from: start, to: start, closesAt: closedAt, closedAt };

  const heroes = [...seats.values()].map(({ hero }) => hero);
  const living = shuffled(state.random, heroes).filter(({ fate }) => !fate);
  const ring = tilesAround({ ...start, radius: Math.round(STARTING_RING * start.radius) });
  const turn = between(state.random, 0, ring.length - 1);
  living.forEach((hero, at) => {
    sendTo(match, hero, round.place, ring[(turn + Math.floor((at * ring.length) / living.length)) % ring.length]!);
    refill(stage, hero);
    for (const creature of stage.creatures.within(hero, ELBOW_ROOM))
      if (stepsBetween(creature, hero) <= ELBOW_ROOM) stage.remove(creature);
  });
  for (const hero of heroes) if (hero.fate) sendTo(match, hero, round.place, start);
  if (index === 0) for (const hero of living) setChestBy(stage, hero, start);
  raiseBanners(match, () => TRUCE);
  const { name } = world.content.places.get(round.place);
  announce(match, `World ${index + 1} of ${ROUNDS.length}: the ${name}. ${living.length} heroes stand.`, 'good');
}

/** Ends the truce, draws each ring, closes in on it, and at last moves everyone on. */
export function advanceRound(match: FreeForAll): void {
  const { state, world } = match;
  const { edge } = state;
  const round = ROUNDS[state.round]!;
  const stage = world.open(round.place);
  const { tick } = stage;
  if (tick === state.truceUntil) {
    raiseBanners(match, ({ id }) => String(id));
    announce(match, 'The truce is over.', 'bad');
  }
  const isClosing = tick > edge.closesAt && tick <= edge.closedAt;
  if (isClosing && (edge.closedAt - tick) % EROSION_TICKS === 0) erode(stage, edge);
  if (tick < edge.closedAt) return;

  const next = round.closings[state.closings];
  if (next) {
    const radius = Math.round(next.share * startOf(round, state.contenders.length).radius);
    const closesAt = tick + next.warning;
    const to = circleWithin(state.random, edge.to, radius);
    state.closings++;
    state.edge = { from: edge.to, to, closesAt, closedAt: closesAt + next.ticks };
    drawRing(stage, to);
    announce(match, radius > 0 ? 'The Void stirs. Get inside the purple ring.' : 'The Void comes for the rest.', 'bad');
    for (const hero of stage.heroes) if (!hero.fate) stage.cue('rumble', hero);
  } else if (tick >= edge.closedAt + PARTING_TICKS && state.round + 1 < ROUNDS.length) {
    enterRound(match, state.round + 1);
  }
}

import { DIRECTIONS, OPPOSITE, ahead, type Direction, type Point } from '../../../../core/grid.ts';
import { between, pick, pickWeighted } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { hatch } from '../creatures/life.ts';
import type { Interaction } from '../hero/interactions.ts';
import { VISIBLE, look, sightAt } from '../hero/senses.ts';
import { statsOf } from '../hero/stats.ts';
import { held, mint, pay, scatter, shortfall } from '../items/ledger.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import type { Prop } from '../state/zone.ts';
import { isWet } from '../terrain/footing.ts';
import { nearestFreeTile } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';

export interface Catch {
  readonly item: string;
  readonly weight: number;
  /** A prize fights for this many pulls, and is the last of its spot. */
  readonly pulls?: number;
}

export interface Fishing {
  readonly rod: string;
  readonly bait: string;
  /** The prop that marks a spot. */
  readonly spot: string;
  /** The creature that comes when a spot has been tried too often. */
  readonly poacher: string;
  readonly catches: readonly Catch[];
}

/** Bubbles rise after water has been in sight, within this many tiles, for this many seconds. */
export const WATCH = { tiles: 5, seconds: 4 };
export const CAST_TILES = 4;
export const REACTION_TICKS = seconds(0.8);
export const CASTS_BEFORE_SHARK = 5;

/** Shore tiles near a hero from which a cast would land two tiles out, as that spot. */
function spotsNear(stage: Stage, hero: Hero): Point[] {
  const around = look(stage, hero);
  const spots: Point[] = [];
  for (let y = hero.y - WATCH.tiles; y <= hero.y + WATCH.tiles; y++) {
    for (let x = hero.x - WATCH.tiles; x <= hero.x + WATCH.tiles; x++) {
      const at = { x, y };
      if (stage.groundAt(at).footing !== 'water' || stage.propAt(at) || sightAt(around, at) !== VISIBLE) continue;
      const isOffShore = (way: Direction): boolean =>
        isWet(stage.groundAt(ahead(at, way))) && stage.isPassable(ahead(at, way, 2), 'walks');
      if (DIRECTIONS.some(isOffShore)) spots.push(at);
    }
  }
  return spots;
}

/** Each tick: fish bite and get away, and still water that is watched begins to bubble. */
export function watchWater(stage: Stage, hero: Hero): void {
  const { line } = hero;
  if (line?.bitesAt === stage.tick) stage.cue('bite', line);
  if (line && stage.tick > line.until) {
    hero.line = undefined;
    stage.tell(hero, 'Too slow: it got away.', 'bad');
  }
  if (stage.tick % seconds(1) !== 0) return;
  const { spot } = stage.content.fishing;
  const spots = stage.props.within(hero, 2 * WATCH.tiles).some(({ kind }) => kind === spot)
    ? []
    : spotsNear(stage, hero);
  hero.waterWatch = spots.length > 0 ? hero.waterWatch + 1 : 0;
  if (hero.waterWatch < WATCH.seconds) return;
  stage.addProp({ id: stage.nextId(), kind: spot, ...pick(stage.world.saga.random.loot, spots), uses: 0 });
}

function spotAhead(stage: Stage, hero: Hero): Prop | undefined {
  for (let tiles = 1; tiles <= CAST_TILES && isWet(stage.groundAt(ahead(hero, hero.facing, tiles))); tiles++) {
    const prop = stage.propAt(ahead(hero, hero.facing, tiles));
    if (prop?.kind === stage.content.fishing.spot) return prop;
  }
  return undefined;
}

/** To cast at bubbles ahead, or to pull a line that is out. */
export function fishingInteraction(stage: Stage, hero: Hero): Interaction | undefined {
  const { line } = hero;
  if (line) {
    const verb = stage.tick >= line.bitesAt ? 'PULL NOW' : 'Wait for a bite';
    return { x: line.x, y: line.y, verb, name: 'Line', ticks: 2, perform: () => pull(stage, hero) };
  }
  const spot = isWet(stage.groundAt(hero)) ? undefined : spotAhead(stage, hero);
  if (!spot) return undefined;
  const { rod, bait } = stage.content.fishing;
  const objection =
    held(hero, rod) === 0 ? 'You need a fishing rod.' : shortfall(stage, hero, [{ item: bait, count: 1 }]);
  return { x: spot.x, y: spot.y, verb: 'Fish', name: 'Bubbles', objection, perform: () => castLine(stage, hero, spot) };
}

function castLine(stage: Stage, hero: Hero, spot: Prop): void {
  const { bait, catches } = stage.content.fishing;
  const random = stage.world.saga.random.loot;
  const { item, pulls = 1 } = pickWeighted(random, catches, ({ weight }) => weight);
  const bitesAt = stage.tick + between(random, seconds(1.2), seconds(3.5));
  pay(stage, hero, [{ item: bait, count: 1 }], 'used');
  spot.uses = (spot.uses ?? 0) + 1;
  hero.line = { x: spot.x, y: spot.y, catch: item, bitesAt, until: bitesAt + REACTION_TICKS, pulls };
  stage.cue('splash', spot);
}

function pull(stage: Stage, hero: Hero): void {
  const line = hero.line!;
  const { catches, poacher } = stage.content.fishing;
  const spot = stage.propAt(line);
  hero.line = undefined;
  stage.cue('splash', line);
  if (stage.tick < line.bitesAt || !spot) {
    stage.tell(hero, 'Too soon: the worm is gone.', 'bad');
  } else if ((spot.uses ?? 0) > CASTS_BEFORE_SHARK) {
    stage.removeProp(spot);
    stage.add(hatch(stage.content.breeds.get(poacher), stage.nextId(), nearestFreeTile(stage, line, 'swims')));
    stage.tell(hero, 'A shark takes your catch!', 'bad');
  } else if (line.pulls > 1) {
    hero.line = { ...line, pulls: line.pulls - 1, until: stage.tick + REACTION_TICKS };
    stage.tell(hero, 'It fights back. Pull again!');
  } else {
    if (catches.find(({ item }) => item === line.catch)?.pulls) stage.removeProp(spot);
    noteDeed(hero, 'fish');
    const count = 1 + statsOf(stage.content, hero).bounty;
    const behind = ahead(hero, OPPOSITE[hero.facing]);
    scatter(
      stage,
      stage.isPassable(behind, 'wades') ? behind : hero,
      [mint(stage, { item: line.catch, count }, 'fishing')],
      { owner: hero.id },
    );
  }
}

import { grown, inBox, type Box, type Point } from '../../../../core/grid.ts';
import { castSight } from '../../../../core/sight.ts';
import { boutAt } from '../bosses/arena.ts';
import { derived } from '../content/content.ts';
import { isLit, roomAt } from '../dungeon/rooms.ts';
import type { Hero } from '../state/actor.ts';
import type { House } from '../state/zone.ts';
import { weatherIn } from '../weather/climate.ts';
import { daylightOf } from '../world/daylight.ts';
import type { Stage } from '../world/stage.ts';
import { statsOf } from './stats.ts';

/** A hero knows of nothing beyond the square that reaches this far. */
export const REACH = 23;
export const SIDE = 2 * REACH + 1;
const DAY_SIGHT = 23;
/** Nothing strikes from beyond nine tiles, so even at night no attack comes out of the dark. */
export const NIGHT_SIGHT = 10;
export const MIST_SIGHT = 9;
/** The one exception is an unlit room, where a blow out of the dark still marks the tiles in sight. */
const UNLIT_SIGHT = 3;

/** The shapes of the land can be made out this much farther than what moves on it. */
const SILHOUETTES = 7;

export const UNKNOWN = 0;
export const REMEMBERED = 1;
export const VISIBLE = 2;

/** The tiles around a hero, row by row from the top left. An unknown tile has zero for its ground and scenery. */
export interface Surroundings {
  x: number;
  y: number;
  /** The zone's revision when this was filled. */
  revision: number;
  /** How far the hero sees without the help of a fire. */
  radius: number;
  readonly ground: Uint8Array;
  readonly scenery: Uint8Array;
  readonly sight: Uint8Array;
}

/** By terrain code. */
const tablesOf = derived(({ grounds, scenery }) => ({
  isOpaque: Uint8Array.from(scenery.all, (kind) => Number(kind.opaque === true)),
  light: Uint8Array.from(scenery.all, (kind) => kind.light ?? 0),
  isIndoors: Uint8Array.from(grounds.all, (kind) => Number(kind.indoors === true)),
}));

// Working memory, shared by all heroes.
const opaque = new Uint8Array(SIDE * SIDE);
const inLine = new Uint8Array(SIDE * SIDE);
const bright = new Uint8Array(SIDE * SIDE);
const dim = new Uint8Array(SIDE * SIDE);

const known = new WeakMap<Hero, { zone: string; isGhost: boolean; around: Surroundings }>();

export function daylightIn(stage: Stage): number {
  const { sky } = stage.content.places.get(stage.zone.id);
  return sky === 'turning' ? daylightOf(stage.world.saga.clock) : Number(sky === 'day');
}

export function houseAt(stage: Stage, { x, y }: Point): House | undefined {
  return stage.zone.houses.find((house) => inBox(house, x, y));
}

export function sightAt(around: Surroundings, { x, y }: Point): number {
  const [column, row] = [x - around.x, y - around.y];
  return column >= 0 && row >= 0 && column < SIDE && row < SIDE ? around.sight[row * SIDE + column]! : UNKNOWN;
}

function radiusOf(stage: Stage, hero: Hero): number {
  const { sight } = statsOf(stage.content, hero);
  const room = roomAt(stage.zone, hero);
  if (room && !isLit(stage, room)) return UNLIT_SIGHT + (sight >> 1);
  const night = NIGHT_SIGHT + sight;
  const clear = night + Math.max(0, DAY_SIGHT - night) * daylightIn(stage);
  const weather = weatherIn(stage);
  return Math.round(clear - (weather?.kind === 'mist' ? (clear - MIST_SIGHT - sight) * weather.strength : 0));
}

/**
 * What a hero sees and remembers. It is worked out again only after a move, or a change of light or terrain.
 * Looking adds to the hero's memory, so the rules look after every change, and a view never finds anything new.
 */
export function look(stage: Stage, hero: Hero): Surroundings {
  const radius = radiusOf(stage, hero);
  const [x, y, revision, isGhost] = [hero.x - REACH, hero.y - REACH, stage.zone.revision, hero.fate !== undefined];
  const last = known.get(hero);
  const around = last
    ? last.around
    : {
        x,
        y,
        revision,
        radius,
        ground: bright.slice(),
        scenery: bright.slice(),
        sight: bright.slice(),
      };
  const isSamePlace = last?.zone === hero.zone && around.x === x && around.y === y;
  if (isSamePlace && around.revision === revision && around.radius === radius && last.isGhost === isGhost)
    return around;
  known.set(hero, { zone: hero.zone, isGhost, around: Object.assign(around, { x, y, revision, radius }) });
  survey(stage, hero, around);
  return around;
}

function mark(tiles: Uint8Array, centreX: number, centreY: number, radius: number): void {
  for (let y = Math.max(0, centreY - radius); y <= Math.min(SIDE - 1, centreY + radius); y++) {
    const half = Math.floor(Math.sqrt(radius * radius + radius - (y - centreY) * (y - centreY)));
    tiles.fill(1, y * SIDE + Math.max(0, centreX - half), y * SIDE + Math.min(SIDE, centreX + half + 1));
  }
}

/** An arena or a room is lit from wall to wall, and nothing in it casts a shadow. */
function floodlight(around: Surroundings, { x, y, width, height }: Box): void {
  const [from, to] = [Math.max(0, x - around.x), Math.min(SIDE, x + width - around.x)];
  for (let row = Math.max(0, y - around.y); row < Math.min(SIDE, y + height - around.y); row++)
    for (const tiles of [inLine, bright]) tiles.fill(1, row * SIDE + from, row * SIDE + to);
}

function survey(stage: Stage, hero: Hero, around: Surroundings): void {
  const { width, height, ground, scenery } = stage.zone;
  const { isOpaque, light, isIndoors } = tablesOf(stage.content);
  const seen = (stage.zone.seen[String(hero.id)] ??= new Uint8Array(Math.ceil((width * height) / 8)));
  const [left, right] = [Math.max(0, -around.x), Math.min(SIDE, width - around.x)];
  const [top, bottom] = [Math.max(0, -around.y), Math.min(SIDE, height - around.y)];
  for (const tiles of [opaque, bright, dim, around.ground, around.scenery, around.sight]) tiles.fill(0);

  mark(bright, REACH, REACH, around.radius);
  mark(dim, REACH, REACH, around.radius + SILHOUETTES);
  for (let row = top; row < bottom; row++) {
    for (let column = left, tile = (around.y + row) * width + around.x + left; column < right; column++, tile++) {
      const code = scenery[tile]!;
      opaque[row * SIDE + column] = isOpaque[code]!;
      if (light[code] !== 0) mark(bright, column, row, light[code]!);
    }
  }
  castSight(REACH, opaque, inLine);
  // A house is one room, and all of it is seen from anywhere inside.
  const room = houseAt(stage, hero);
  for (let y = 0; room && y < room.height; y++) {
    const start = (room.y + y - around.y) * SIDE + room.x - around.x;
    inLine.fill(1, start, start + room.width);
  }
  const bout = boutAt(stage.zone, hero);
  if (bout?.setting === 'walled') floodlight(around, grown(bout.box, 1));
  const chamber = roomAt(stage.zone, hero);
  if (chamber && isLit(stage, chamber)) floodlight(around, chamber.box);

  // Under the sky, walls hide what moves behind them, but not the lie of the land. A ghost learns nothing.
  const isOutside = !room && stage.content.places.get(stage.zone.id).sky !== 'none';
  const learns = hero.fate === undefined;
  const { sight, ground: knownGround, scenery: knownScenery } = around;
  for (let row = top; row < bottom; row++) {
    const end = row * SIDE + right;
    for (let at = row * SIDE + left, tile = (around.y + row) * width + around.x + left; at < end; at++, tile++) {
      const isVisible = bright[at]! & inLine[at]!;
      const bit = 1 << (tile & 7);
      if ((seen[tile >> 3]! & bit) === 0) {
        if (!isVisible && !(dim[at] === 1 && isOutside && isIndoors[ground[tile]!] === 0)) continue;
        if (learns) seen[tile >> 3]! |= bit;
      }
      sight[at] = REMEMBERED + isVisible;
      knownGround[at] = ground[tile]!;
      knownScenery[at] = scenery[tile]!;
    }
  }
}

import { grown, inBox, type Point } from '../../../../core/grid.ts';
import { boutAt } from '../bosses/arena.ts';
import { isLit, roomAt } from '../dungeon/rooms.ts';
import type { Hero } from '../state/actor.ts';
import type { House } from '../state/zone.ts';
import { weatherIn } from '../weather/climate.ts';
import { daylightOf } from '../world/daylight.ts';
import type { Stage } from '../world/stage.ts';
import { statsOf } from './stats.ts';
import { REACH, SIDE, UNKNOWN, survey, type Outlook, type Surroundings } from './survey.ts';

export { REACH, REMEMBERED, SIDE, UNKNOWN, VISIBLE, type Surroundings } from './survey.ts';
const DAY_SIGHT = 23;
/** Nothing strikes from beyond nine tiles, so even at night no attack comes out of the dark. */
export const NIGHT_SIGHT = 10;
export const MIST_SIGHT = 9;
/** The one exception is an unlit room, where a blow out of the dark still marks the tiles in sight. */
const UNLIT_SIGHT = 3;

const blank = (): Uint8Array => new Uint8Array(SIDE * SIDE);
const known = new WeakMap<Hero, { zone: string; isGhost: boolean; around: Surroundings }>();

export function daylightIn(stage: Stage): number {
  const { sky } = stage.declared;
  return sky === 'turning' ? daylightOf(stage.world.saga.clock) : Number(sky === 'day');
}

export function houseAt(stage: Stage, { x, y }: Point): House | undefined {
  return stage.zone.houses.find((house) => inBox(house, x, y));
}

export function sightAt(around: Surroundings, { x, y }: Point): number {
  const column = x - around.x;
  const row = y - around.y;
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
  const x = hero.x - REACH;
  const y = hero.y - REACH;
  const { revision } = stage.zone;
  const isGhost = hero.fate !== undefined;
  const last = known.get(hero);
  const around = last?.around ?? { x, y, revision, radius, ground: blank(), scenery: blank(), sight: blank() };
  const isSamePlace = last?.zone === hero.zone && around.x === x && around.y === y;
  if (isSamePlace && around.revision === revision && around.radius === radius && last.isGhost === isGhost)
    return around;
  known.set(hero, { zone: hero.zone, isGhost, around: Object.assign(around, { x, y, revision, radius }) });
  survey(stage.content, stage.zone, around, outlookOf(stage, hero));
  return around;
}

function outlookOf(stage: Stage, hero: Hero): Outlook {
  const { zone } = stage;
  const [house, bout, room] = [houseAt(stage, hero), boutAt(zone, hero), roomAt(zone, hero)];
  return {
    seen: (zone.seen[String(hero.id)] ??= new Uint8Array(Math.ceil((zone.width * zone.height) / 8))),
    learns: hero.fate === undefined,
    isOutside: !house && stage.declared.sky !== 'none',
    // A house is one room, and all of it is seen from anywhere inside.
    unshaded: house,
    floodlit: [
      ...(bout?.setting === 'walled' ? [grown(bout.box, 1)] : []),
      ...(room && isLit(stage, room) ? [room.box] : []),
    ],
  };
}

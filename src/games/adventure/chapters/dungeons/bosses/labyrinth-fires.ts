// The three ways in which the Labyrinth burns. Each warns for long enough to walk to safety through the maze.
import { DIRECTIONS, ahead, inBox, samePoint, stepsBetween, toward, type Point } from '../../../../../core/grid.ts';
import { search } from '../../../../../core/path.ts';
import { happens, pick, shuffled } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import { tilesIn } from '../../../engine/bosses/arena.ts';
import type { Fight } from '../../../engine/bosses/boss.ts';
import { reshape } from '../../../engine/bosses/fight.ts';
import { isThreatened, threaten } from '../../../engine/bosses/threats.ts';
import type { Threat } from '../../../engine/state/bout.ts';

export const BRIAR = 'briar';
const FLAME = { tag: 'flame', attack: 4.5, lasts: 6, isQuiet: true };
/** The time to notice, and then the time allowed for each step to safety. */
const ESCAPE = { start: seconds(0.8), step: 8 };
const FUSE = { pace: 1.5, overshoot: 3 };
const FLARE = { warning: seconds(1.3), spreads: 0.8 };
const STORM = { warning: seconds(0.7), burns: 0.13 };

const isOpen = ({ stage, bout }: Fight, at: Point): boolean =>
  inBox(bout.box, at.x, at.y) && stage.isPassable(at, 'walks');
const isBriar = ({ stage }: Fight, at: Point): boolean => stage.sceneryAt(at).id === BRIAR;
const besides = (at: Point): Point[] => DIRECTIONS.map((direction) => ahead(at, direction));

export const briarsOf = (fight: Fight): Point[] => tilesIn(fight.bout.box).filter((at) => isBriar(fight, at));

export function wayThrough(fight: Fight, from: Point, isGoal: (at: Point) => boolean): Point[] | undefined {
  return search({
    size: fight.stage.zone,
    from,
    cost: (x, y) => (isOpen(fight, { x, y }) || isGoal({ x, y }) ? 1 : Infinity),
    isGoal: (x, y) => isGoal({ x, y }),
  });
}

/** The ticks that every hero needs to get off some tiles. */
function escapeTime(fight: Fight, tiles: readonly Point[]): number {
  const isSafe = (at: Point): boolean =>
    isOpen(fight, at) && !isThreatened(fight, at) && !tiles.some((tile) => samePoint(tile, at));
  const steps = fight.heroes.map((hero) => wayThrough(fight, hero, isSafe)?.length ?? Infinity);
  return ESCAPE.start + ESCAPE.step * Math.max(...steps);
}

/** A briar burns for a while and falls. One that flares also scorches the paths beside it, and lights the next. */
function kindle(fight: Fight, at: Point, how: 'smoulder' | 'flare', warning = FLARE.warning): void {
  reshape(fight, at, 'scenery', 'burning-briar');
  const scorched = how === 'flare' ? besides(at).filter((tile) => isOpen(fight, tile)) : [];
  threaten(fight, [at, ...scorched], { ...FLAME, tag: how, warning, direction: 'north' });
}

export function burnDown(fight: Fight, { tag, tiles: [at] }: Threat): void {
  if (tag === FLAME.tag) return;
  reshape(fight, at!, 'scenery', 'none');
  reshape(fight, at!, 'ground', 'embers');
  fight.stage.cue('burn', at!);
  const next = besides(at!).filter((tile) => isBriar(fight, tile));
  if (tag === 'flare' && next.length > 0 && happens(fight.random, FLARE.spreads))
    kindle(fight, pick(fight.random, next), 'flare');
}

/** Fire runs from a heart through the maze to a hero, and a little past them. */
export function lightFuse(fight: Fight, hero: Point, heart: Point): void {
  const { stage, random } = fight;
  const path = wayThrough(fight, heart, (at) => samePoint(at, hero)) ?? [];
  const toHero = path.length;
  for (let extra = 0; extra < FUSE.overshoot && toHero > 0; extra++) {
    const onward = besides(path.at(-1)!).filter((at) => isOpen(fight, at) && !path.some((tile) => samePoint(tile, at)));
    if (onward.length > 0) path.push(pick(random, onward));
  }
  const first = Math.max(ESCAPE.start, escapeTime(fight, path) - FUSE.pace * (toHero - 1));
  if (first === Infinity) return;
  stage.cue('hiss', heart);
  path.forEach((at, index) => {
    const warning = first + FUSE.pace * index;
    threaten(fight, [at], { ...FLAME, warning, direction: toward(path[index - 1] ?? heart, at) });
  });
  const beside = shuffled(random, path.flatMap(besides)).find((at) => isBriar(fight, at));
  if (beside) kindle(fight, beside, 'smoulder', first + FUSE.pace * path.length);
}

export function startWildfire(fight: Fight, hero: Point): void {
  const near = briarsOf(fight).filter((at) => stepsBetween(at, hero) >= 3 && stepsBetween(at, hero) <= 6);
  for (const at of shuffled(fight.random, near).slice(0, 2)) kindle(fight, at, 'flare');
}

/** A wall of fire crosses the whole maze. It spares only the tile in the lee of each briar, and burns some of those down. */
export function raiseStorm(fight: Fight): void {
  const { stage, bout, random, heroes } = fight;
  const { box } = bout;
  const direction = pick(random, ['east', 'west'] as const);
  const tiles = tilesIn(box).filter((at) => isOpen(fight, at) && !isBriar(fight, ahead(at, direction, -1)));
  const first = STORM.warning + escapeTime(fight, tiles);
  if (first === Infinity) return;
  const warningAt = (x: number): number => first + (direction === 'east' ? x - box.x : box.x + box.width - 1 - x);
  stage.cue('rumble', heroes[0]!);
  for (let x = box.x; x < box.x + box.width; x++) {
    const column = tiles.filter((at) => at.x === x);
    if (column.length > 0) threaten(fight, column, { ...FLAME, warning: warningAt(x), direction });
  }
  for (const at of briarsOf(fight))
    if (happens(random, STORM.burns)) kindle(fight, at, 'smoulder', warningAt(at.x) + FLAME.lasts);
}

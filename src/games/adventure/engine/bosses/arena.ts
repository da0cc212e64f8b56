import { grown, inBounds, inBox, type Box, type Point, type Size } from '../../../../core/grid.ts';
import { search } from '../../../../core/path.ts';
import type { Draft } from '../maps/draft.ts';
import { press, stamp, type Key, type Stamp } from '../maps/stamp.ts';
import type { Hero } from '../state/actor.ts';
import type { Bout } from '../state/bout.ts';
import type { Zone } from '../state/zone.ts';
import { bears } from '../terrain/footing.ts';
import type { Stage } from '../world/stage.ts';

/** With its walls, this fits the screen. */
export const LARGEST_ARENA: Size = { width: 25, height: 15 };

/**
 * The floor of an arena, without the walls around it. `.` is the floor and `#` the wall of whoever lays it.
 * A way in may be at the middle of any side, so those tiles must be open.
 */
export function arena(text: string, key: Key = {}): Stamp {
  const plan = stamp(text, key);
  const { width, height } = plan;
  if (width % 2 === 0 || height % 2 === 0 || width > LARGEST_ARENA.width || height > LARGEST_ARENA.height)
    throw new Error(`An arena's sides must be odd, and at most 25 by 15, not ${width} by ${height}.`);
  return plan;
}

export function bareArena(width: number, height: number): Stamp {
  return arena(`${'.'.repeat(width)}\n`.repeat(height));
}

/** Lays an arena's floor with its top left at a point, and adds its bout. The caller builds the walls around the box. */
export function layArena(
  draft: Draft,
  boss: string,
  plan: Stamp,
  corner: Point,
  { floor, wall }: { floor: string; wall: string },
): Bout {
  press(draft, { ...plan, ground: floor, key: { ...plan.key, '.': {}, '#': { scenery: wall } } }, corner);
  return addBout(draft.zone, boss, { x: corner.x, y: corner.y, width: plan.width, height: plan.height }, 'walled');
}

/** Adds a bout on ground that is already there. It begins when a hero is well inside its box. */
export function addBout(zone: Zone, boss: string, box: Box, setting: Bout['setting']): Bout {
  const bout: Bout = {
    id: zone.nextId++,
    boss,
    box: cropped(zone, box),
    setting,
    state: 'waiting',
    wins: 0,
    phase: 0,
    since: 0,
    phaseSince: 0,
    advancedAt: 0,
    caption: '',
    party: [],
    cast: [],
    threats: [],
    scars: [],
    memory: {},
  };
  zone.bouts.push(bout);
  return bout;
}

/** The part of a box that lies in a zone. */
export function cropped(zone: Size, box: Box): Box {
  const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];
  const [right, bottom] = [Math.min(zone.width, box.x + box.width), Math.min(zone.height, box.y + box.height)];
  return { x, y, width: right - x, height: bottom - y };
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

/** Row by row. */
export function tilesIn({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));
}

/** The tiles just outside a box, where its walls and doors are. */
export function rimOf(zone: Size, box: Box): Point[] {
  return tilesIn(grown(box, 1)).filter(({ x, y }) => !inBox(box, x, y) && inBounds(zone, x, y));
}

/** The bout whose arena or doorway a point is in. */
export function boutAt({ bouts }: Zone, { x, y }: Point): Bout | undefined {
  return bouts.find(({ box }) => inBox(grown(box, 1), x, y));
}

/** Where a hero is, or if that is in an arena, the last tile before it on the way from their halo. */
export function outsideArenas(stage: Stage, hero: Hero): Point {
  const bout = boutAt(stage.zone, hero);
  if (!bout) return hero;
  const way = search({
    size: stage.zone,
    from: hero.halo,
    cost: (x, y) => (bears('sails', stage.groundAt({ x, y }), stage.sceneryAt({ x, y })) ? 1 : Infinity),
    isGoal: (x, y) => inBox(grown(bout.box, 1), x, y),
  });
  return way?.at(-2) ?? hero.halo;
}

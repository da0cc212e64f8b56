// A step moves the whole window of tiles, so its delta is taken after sliding the old window along. Each tile that then
// differs is one byte, which holds the gap since the last and the kind of change, and two more if its terrain is news.
import type { Point } from '../../core/grid.ts';
import { REMEMBERED, SIDE, UNKNOWN, VISIBLE, type Surroundings } from '../../games/adventure/engine/hero/senses.ts';
import type { Reader, Writer } from './bytes.ts';

export type Tiles = Pick<Surroundings, 'ground' | 'scenery' | 'sight'>;

const AREA = SIDE * SIDE;
/** The kinds of change. The first three are the tile's new sight, and but for the unknown its terrain follows. */
const FLIPPED = 3;
const REMEMBERED_AS_LAST = 4;
const KINDS = 5;
const LONG_GAP = 51;

export function blankTiles(): Tiles {
  return { ground: new Uint8Array(AREA), scenery: new Uint8Array(AREA), sight: new Uint8Array(AREA) };
}

/** Moves a window's tiles in place. What comes in at the edge is unknown. */
function slide({ ground, scenery, sight }: Tiles, { x, y }: Point): void {
  if (x === 0 && y === 0) return;
  const by = Math.abs(x) < SIDE && Math.abs(y) < SIDE ? y * SIDE + x : AREA;
  for (const layer of [ground, scenery, sight]) {
    if (by > 0) layer.copyWithin(0, by).fill(0, AREA - by);
    else layer.copyWithin(-by, 0).fill(0, 0, -by);
    if (by === AREA) continue;
    for (let column = x > 0 ? SIDE - x : 0; column < (x > 0 ? SIDE : -x); column++) {
      for (let at = column; at < AREA; at += SIDE) layer[at] = 0;
    }
  }
}

/** `held` is what the other side has, and is brought up to date. */
export function writeTiles(out: Writer, held: Tiles, step: Point, { ground, scenery, sight }: Tiles): void {
  slide(held, step);
  const { ground: oldGround, scenery: oldScenery, sight: oldSight } = held;
  let [done, lastTerrain] = [0, 0];
  for (let at = 0; at < AREA; at++) {
    const isSameTerrain = ground[at] === oldGround[at] && scenery[at] === oldScenery[at];
    if (isSameTerrain && sight[at] === oldSight[at]) continue;
    const [seen, terrain] = [sight[at]!, ground[at]! * 256 + scenery[at]!];
    let kind = seen;
    if (isSameTerrain && seen + oldSight[at]! === REMEMBERED + VISIBLE) kind = FLIPPED;
    else if (seen === REMEMBERED && terrain === lastTerrain) kind = REMEMBERED_AS_LAST;
    for (; at - done >= LONG_GAP; done += LONG_GAP) out.byte(LONG_GAP * KINDS);
    out.byte((at - done) * KINDS + kind);
    done = at + 1;
    if (kind !== REMEMBERED && kind !== VISIBLE) continue;
    out.byte(ground[at]!);
    out.byte(scenery[at]!);
    lastTerrain = terrain;
  }
  oldGround.set(ground);
  oldScenery.set(scenery);
  oldSight.set(sight);
}

/** Reads to the end of the frame. The old tiles are left as they are. */
export function readTiles(from: Reader, old: Tiles, step: Point): Tiles {
  if (from.isDone && step.x === 0 && step.y === 0) return old;
  const tiles = { ground: old.ground.slice(), scenery: old.scenery.slice(), sight: old.sight.slice() };
  const { ground, scenery, sight } = tiles;
  slide(tiles, step);
  let [at, lastGround, lastScenery] = [0, 0, 0];
  while (!from.isDone) {
    const code = from.byte();
    const kind = code % KINDS;
    at += (code - kind) / KINDS;
    if (code === LONG_GAP * KINDS) continue;
    if (kind === REMEMBERED || kind === VISIBLE) [lastGround, lastScenery] = [from.byte(), from.byte()];
    if (kind === FLIPPED) sight[at] = REMEMBERED + VISIBLE - sight[at]!;
    else {
      sight[at] = kind === REMEMBERED_AS_LAST ? REMEMBERED : kind;
      ground[at] = kind === UNKNOWN ? 0 : lastGround;
      scenery[at] = kind === UNKNOWN ? 0 : lastScenery;
    }
    at++;
  }
  return tiles;
}

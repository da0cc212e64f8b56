// A step moves the whole window of tiles, so its delta is taken after sliding the old window along. Each tile that then
// differs is one byte, which holds the gap since the last and the kind of change, and if its terrain is news
// then its scenery follows, with its ground unless that is as the last one's.
// One byte also stands for a run of tiles that change as the one before them did.
import type { Point } from '../../core/grid.ts';
import { REMEMBERED, SIDE, UNKNOWN, VISIBLE, type Surroundings } from '../../games/adventure/engine/hero/senses.ts';
import type { Reader, Writer } from './bytes.ts';

export type Tiles = Pick<Surroundings, 'ground' | 'scenery' | 'sight'>;

const AREA = SIDE * SIDE;
/** The kinds of change. The first three are the tile's new sight, and but for the unknown its terrain follows. */
const FLIPPED = 3;
/** It has the sight and terrain that were last spelled out. */
const AS_LAST = 4;
const KINDS = 5;
const LONG_GAP = 48;
/** This byte skips a long gap, and those above it count the tiles of a run. */
const SKIP = LONG_GAP * KINDS;
const LONGEST_RUN = 255 - SKIP;

const isSpelled = (kind: number): boolean => kind === REMEMBERED || kind === VISIBLE;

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

const wordsOf = ({ buffer, byteOffset }: Uint8Array): Int32Array => new Int32Array(buffer, byteOffset, AREA >> 2);

/** `held` is what the other side has, and is brought up to date. */
export function writeTiles(out: Writer, held: Tiles, step: Point, { ground, scenery, sight }: Tiles): void {
  slide(held, step);
  const { ground: oldGround, scenery: oldScenery, sight: oldSight } = held;
  // Most tiles are as they were, so they are compared four at a time.
  const [a, b, c] = [wordsOf(ground), wordsOf(scenery), wordsOf(sight)];
  const [oldA, oldB, oldC] = [wordsOf(oldGround), wordsOf(oldScenery), wordsOf(oldSight)];
  let [done, last, repeats, run] = [0, 0, -1, 0];
  for (let word = 0; word <= a.length; word++) {
    if (word < a.length && a[word] === oldA[word] && b[word] === oldB[word] && c[word] === oldC[word]) continue;
    for (let at = 4 * word; at < Math.min(AREA, 4 * word + 4); at++) {
      const isSameTerrain = ground[at] === oldGround[at] && scenery[at] === oldScenery[at];
      const seen = sight[at]!;
      if (isSameTerrain && seen === oldSight[at]) continue;
      const tile = (seen << 16) | (ground[at]! << 8) | scenery[at]!;
      const isFlipped = isSameTerrain && seen + oldSight[at]! === REMEMBERED + VISIBLE;
      const kind = isFlipped ? FLIPPED : seen !== UNKNOWN && tile === last ? AS_LAST : seen;
      if (at === done && kind === repeats && run < LONGEST_RUN) {
        if (run++ > 0) out.length--;
        out.byte(SKIP + run);
      } else {
        for (; at - done >= LONG_GAP; done += LONG_GAP) out.byte(SKIP);
        out.byte((at - done) * KINDS + kind);
        run = 0;
        repeats = isSpelled(kind) ? AS_LAST : kind;
      }
      done = at + 1;
      if (!isSpelled(kind)) continue;
      const isNewGround = ground[at] !== ((last >> 8) & 255);
      out.whole(2 * scenery[at]! + Number(isNewGround));
      if (isNewGround) out.byte(ground[at]!);
      last = tile;
    }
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
  let [at, kind, lastSight, lastGround, lastScenery] = [0, UNKNOWN, 0, 0, 0];
  while (!from.isDone) {
    const code = from.byte();
    if (code <= SKIP) at += Math.floor(code / KINDS);
    if (code < SKIP) kind = code % KINDS;
    if (isSpelled(kind)) {
      const terrain = from.whole();
      if (terrain & 1) lastGround = from.byte();
      [lastSight, lastScenery, kind] = [kind, terrain >> 1, AS_LAST];
    }
    for (let count = code < SKIP ? 1 : code - SKIP; count > 0; count--, at++) {
      if (kind === FLIPPED) sight[at] = REMEMBERED + VISIBLE - sight[at]!;
      else {
        sight[at] = kind === UNKNOWN ? UNKNOWN : lastSight;
        ground[at] = kind === UNKNOWN ? 0 : lastGround;
        scenery[at] = kind === UNKNOWN ? 0 : lastScenery;
      }
    }
  }
  return tiles;
}

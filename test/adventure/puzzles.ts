// Checks generated puzzles by brute force, with none of the rules' own solving code.
import { expect } from 'vitest';
import { stream } from '../../src/core/random.ts';
import { LOCK_ROUNDS } from '../../src/games/adventure/chapters/dungeons/bosses/lever-puzzle.ts';
import { TYPE_ROUNDS, rinkIn } from '../../src/games/adventure/chapters/dungeons/bosses/pushing-puzzle.ts';
import { FUSE_ROUNDS } from '../../src/games/adventure/chapters/void/fuse.ts';
import { WATERMARK_ROUNDS } from '../../src/games/adventure/chapters/void/watermark.ts';
import { makeLock } from '../../src/games/adventure/engine/bosses/puzzles/lock.ts';
import { makeMaze, makeWindingWay } from '../../src/games/adventure/engine/bosses/puzzles/maze.ts';
import { makeRink } from '../../src/games/adventure/engine/bosses/puzzles/rink.ts';
import { makeStroke } from '../../src/games/adventure/engine/bosses/puzzles/stroke.ts';

/** Tiles are numbered in rows of 32. */
const STEPS = [1, -1, 32, -32];

/** Positions are strings. */
function fewestMoves(start, next, isSolved) {
  const seen = new Set([start]);
  for (let moves = 0, layer = [start]; layer.length > 0; moves++) {
    if (layer.some(isSolved)) return moves;
    layer = layer.flatMap(next).filter((position) => !seen.has(position) && seen.add(position));
  }
  return Infinity;
}

function region(from, isOpen) {
  const tiles = new Set([from]);
  for (const tile of tiles) for (const step of STEPS) if (isOpen(tile + step)) tiles.add(tile + step);
  return tiles;
}

/** A lock is its word, with the dark letters in lower case. */
function checkLock(seed, round) {
  const [word] = round.words;
  const { lock, levers } = makeLock(
    stream(seed, 'lock'),
    Array.from(word, (_, x) => ({ x, y: 0 })),
    round,
  );
  const light = (letter, isLit) => (isLit ? letter.toUpperCase() : letter.toLowerCase());
  const start = Array.from(word, (_, x) =>
    light(word[lock.letters.findIndex((at) => at.x === x)], !lock.dark.some((at) => at.x === x)),
  );
  const pull = (text, { swaps, wired }) =>
    Array.from(text, (letter, x) => {
      if (!wired.some((at) => at.x === x)) return letter;
      return swaps ? light(text[wired[0].x + wired[1].x - x], letter < 'a') : light(letter, letter >= 'a');
    }).join('');
  const next = (text) => levers.map((lever) => pull(text, lever));
  expect([seed, fewestMoves(start.join(''), next, (text) => text === word)]).toEqual([seed, round.pulls]);
}

/** A position is the tiles of the blocks. The pusher must get behind a block, and not be shut in afterwards. */
function checkRink(seed, round) {
  const box = rinkIn({ x: 0, y: 0, width: 17, height: 11 });
  const made = makeRink(stream(seed, 'rink'), box, round);
  const [rocks, blocks, goals] = [made.rocks, made.blocks, made.goals].map((list) =>
    list.map(({ x, y }) => y * 32 + x).sort(),
  );
  const within = (tile, margin) =>
    tile % 32 >= box.x - margin &&
    tile % 32 < box.x + box.width + margin &&
    tile >> 5 >= box.y - margin &&
    tile >> 5 < box.y + box.height + margin;
  const isOpen = (now, tile) => within(tile, 1) && !rocks.includes(tile) && !now.includes(tile);
  const reachFrom = (now, from) => region(from, (tile) => isOpen(now, tile));
  const seesOut = (now, tile, step) =>
    !within(tile, 0) || (isOpen(now, tile + step) && seesOut(now, tile + step, step));
  const isOutside = (now, tile) =>
    isOpen(now, tile) &&
    (STEPS.some((step) => seesOut(now, tile, step)) || [...reachFrom(now, tile)].some((at) => !within(at, 0)));
  const next = (position) => {
    const now = position.split(',').map(Number);
    return now.flatMap((block) =>
      STEPS.flatMap((step) => {
        let to = block;
        while (within(to + step, 0) && isOpen(now, to + step)) to += step;
        const then = now.map((tile) => (tile === block ? to : tile)).sort();
        return isOutside(now, block - step) && isOutside(then, block - step) ? then.join() : [];
      }),
    );
  };
  const pushes = fewestMoves(blocks.join(), next, (position) => position === goals.join());
  expect([seed, new Set(goals).size, pushes]).toEqual([seed, round.blocks, round.pushes]);
}

function checkMaze(seed) {
  const [width, height] = [21, 13];
  const walls = new Set(makeMaze(stream(seed, 'maze'), { x: 0, y: 0, width, height }).map(({ x, y }) => y * 32 + x));
  const paths = region(0, (tile) => tile >= 0 && tile % 32 < width && tile >> 5 < height && !walls.has(tile));
  expect([seed, paths.size + walls.size, walls.size > 80]).toEqual([seed, width * height, true]);
}

/** Returns the tiles of a line, after checking that it has no gap, no tile twice and no tile outside a box. */
function checkLine(seed, line, { x, y, width, height }, length) {
  const tiles = line.map((at) => at.y * 32 + at.x);
  const gaps = tiles.filter((tile, index) => index > 0 && !STEPS.includes(tile - tiles[index - 1]));
  const strays = line.slice(1).filter((at) => at.x < x || at.x >= x + width || at.y < y || at.y >= y + height);
  expect([seed, tiles.length, new Set(tiles).size, gaps, strays]).toEqual([seed, length, length, [], []]);
  return tiles;
}

function checkStroke(seed, { width, height, squares }) {
  const box = { x: 1, y: 1, width, height };
  for (const x of [-2, 2].map((aside) => 1 + (width >> 1) + aside))
    checkLine(seed, makeStroke(stream(seed, 'stroke'), box, { x, y: 1 + height }, squares), box, squares);
}

function checkWindingWay(seed, { stones }) {
  const box = { x: 1, y: 1, width: 21, height: 9 };
  const tiles = checkLine(seed, makeWindingWay(stream(seed, 'way'), box, { x: 9, y: 9 }, stones), box, stones);
  const sides = tiles.flatMap((tile) => STEPS.filter((step) => tiles.includes(tile + step)));
  expect([seed, sides.length]).toEqual([seed, 2 * (stones - 1)]);
}

export const PUZZLE_CHECKS = Object.entries({
  'each lock opens in its number of pulls, and no fewer': (seed) =>
    LOCK_ROUNDS.forEach((round) => checkLock(seed, round)),
  'each rink is solved in its number of pushes, and no fewer': (seed) =>
    TYPE_ROUNDS.forEach((round) => checkRink(seed, round)),
  'all the paths of a maze are joined': checkMaze,
  'the squares of each fuse are crossed in one stroke': (seed) =>
    FUSE_ROUNDS.forEach((round) => checkStroke(seed, round)),
  'each way of stones is unbroken, and has no short cut': (seed) =>
    WATERMARK_ROUNDS.forEach((round) => checkWindingWay(seed, round)),
});

// Blocks on ice. A pushed block slides until it meets a rock, another block, or the edge of the rink.
import { explore, solve, type Puzzle } from '../../../../../core/explore.ts';
import {
  DIRECTIONS,
  ahead,
  grown,
  inBox,
  includes,
  type Box,
  type Direction,
  type Point,
} from '../../../../../core/grid.ts';
import { flood } from '../../../../../core/path.ts';
import { pick, shuffled, type Stream } from '../../../../../core/random.ts';
import { tilesIn } from '../arena.ts';

/** There is open ground all round its box. */
export interface Rink {
  readonly box: Box;
  readonly rocks: readonly Point[];
}

export interface Push {
  readonly block: Point;
  readonly direction: Direction;
}

export interface RinkPlan {
  readonly blocks: number;
  readonly rocks: number;
  /** The fewest pushes that solve it. */
  readonly pushes: number;
}

interface Position {
  readonly blocks: readonly Point[];
  readonly pusher: Point;
}

/** Making a rink and solving one look at no more positions than this. */
const MOST_POSITIONS = 4000;

/** Where a push leaves a block. */
export function slideOf({ box, rocks }: Rink, blocks: readonly Point[], { block, direction }: Push): Point {
  for (let at = block; ;) {
    const next = ahead(at, direction);
    if (!inBox(box, next.x, next.y) || includes(rocks, next) || includes(blocks, next)) return at;
    at = next;
  }
}

/** Says which tiles someone can walk to, or is nothing if they are shut in. */
export function reachOf({ box, rocks }: Rink, { blocks, pusher }: Position): ((at: Point) => boolean) | undefined {
  const area = grown(box, 1);
  const tileOf = ({ x, y }: Point): number => (y - area.y) * area.width + x - area.x;
  const solid = new Set([...rocks, ...blocks].map(tileOf));
  const start = inBox(area, pusher.x, pusher.y) ? { x: pusher.x - area.x, y: pusher.y - area.y } : { x: 0, y: 0 };
  const reached = flood(area, start, (x, y) => !solid.has(y * area.width + x));
  return reached[0] ? (at) => reached[tileOf(at)] === 1 : undefined;
}

function puzzleOf(rink: Rink): Puzzle<Position, Push> {
  const { box } = rink;
  return {
    keyOf: ({ blocks }) =>
      blocks
        .map(({ x, y }) => (y - box.y) * box.width + x - box.x)
        .sort((a, b) => a - b)
        .reduce((key, tile) => key * 256 + tile),
    *movesFrom(position) {
      const { blocks } = position;
      const canReach = reachOf(rink, position);
      for (const block of canReach ? blocks : []) {
        for (const direction of DIRECTIONS) {
          const pusher = ahead(block, direction, -1);
          const to = canReach!(pusher) ? slideOf(rink, blocks, { block, direction }) : block;
          if (to !== block)
            yield [
              { block, direction },
              { pusher, blocks: blocks.map((at) => (at === block ? to : at)) },
            ];
        }
      }
    },
  };
}

/** The pushes that put a block on each goal, if they are not too many to find. */
export function pushesToSolve(
  rink: Rink,
  blocks: readonly Point[],
  goals: readonly Point[],
): readonly Push[] | undefined {
  const isSolved = (position: Position): boolean => goals.every((goal) => includes(position.blocks, goal));
  return solve(puzzleOf(rink), { blocks, pusher: grown(rink.box, 1) }, isSolved, MOST_POSITIONS);
}

/** The goals are where the blocks can be after some pushes, so there is always a way. */
export function makeRink(
  random: Stream,
  box: Box,
  plan: RinkPlan,
): { rocks: Point[]; blocks: Point[]; goals: Point[] } {
  const inner = grown(box, -1);
  for (;;) {
    // Nothing touches anything else at first, not even at a corner.
    const spots: Point[] = [];
    for (const at of shuffled(random, tilesIn(box)))
      if (spots.every(({ x, y }) => Math.abs(x - at.x) > 1 || Math.abs(y - at.y) > 1)) spots.push(at);
    const blocks = spots.filter(({ x, y }) => inBox(inner, x, y)).slice(0, plan.blocks);
    const rocks = spots.filter((at) => !blocks.includes(at)).slice(0, plan.rocks);
    // One goal lies out on the ice. With several blocks it has no rock to stop against, so one must stop another.
    const isExposed = (at: Point): boolean =>
      inBox(inner, at.x, at.y) && (plan.blocks === 1 || !DIRECTIONS.some((way) => includes(rocks, ahead(at, way))));
    const ends: (readonly Point[])[] = [];
    for (const { state, moves } of explore(
      puzzleOf({ box, rocks }),
      { blocks, pusher: grown(box, 1) },
      MOST_POSITIONS,
    )) {
      if (moves.length > plan.pushes) break;
      const isFresh = moves.length === plan.pushes && !state.blocks.some((at) => includes(blocks, at));
      if (isFresh && state.blocks.some(isExposed) && reachOf({ box, rocks }, state)) ends.push(state.blocks);
    }
    if (blocks.length === plan.blocks && ends.length > 0) return { rocks, blocks, goals: [...pick(random, ends)] };
  }
}

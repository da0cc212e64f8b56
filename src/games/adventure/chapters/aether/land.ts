import type { Box, Point } from '../../../../core/grid.ts';
import { between, stream, type Stream } from '../../../../core/random.ts';
import { middleOf } from '../../engine/bosses/arena.ts';
import type { Content } from '../../engine/content/content.ts';
import { collapse } from '../../engine/maps/collapse.ts';
import { Draft } from '../../engine/maps/draft.ts';
import { layOut, raiseSite, roomOf, strew } from '../../engine/maps/outland.ts';
import type { MapPiece } from '../../engine/maps/pieces.ts';
import type { Zone } from '../../engine/state/zone.ts';
import { planSanctum } from '../outlands/sanctum.ts';
import { AETHER_KEY, AETHER_PIECES } from './pieces.ts';
import { AETHER_PLAN, COURT } from './sites.ts';

/** The side of a piece in tiles, and of the world in pieces. */
const PIECE = 5;
export const CELLS = { width: 32, height: 32 };
const SIDE = PIECE * CELLS.width;

/** A way of this many tiles has a skyway in its middle. */
const LONG_LEG = 6 * PIECE + 1;

/** What a tile may be, by what is asked of it: nothing, a way across, room for a site, a skyway, or the edge of the world. */
const ASKED = { way: 1, room: 2, skyway: 3, edge: 4 } as const;
const SUITS = [undefined, '.=_*', '.*', '=', '~o'];

/** Collapses the wave, with each cell held to the pieces that give what is asked of its tiles. */
export function collapseAether(asked: Uint8Array, random: Stream): MapPiece[] {
  const allowed = Array.from({ length: CELLS.width * CELLS.height }, (_, cell) => {
    const corner = Math.floor(cell / CELLS.width) * PIECE * SIDE + (cell % CELLS.width) * PIECE;
    let pieces = AETHER_PIECES;
    for (let y = 0; y < PIECE; y++) {
      for (let x = 0; x < PIECE; x++) {
        const signs = SUITS[asked[corner + y * SIDE + x]!];
        if (signs) pieces = pieces.filter(({ rows }) => signs.includes(rows[y]![x]!));
      }
    }
    return pieces;
  });
  return collapse(CELLS, allowed, random);
}

function spanning(a: Point, b: Point): Box {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

const CODES = new Map(
  Object.entries(AETHER_KEY).map(([sign, { ground = 'cloud', scenery = 'none' }]) => [
    sign,
    [ground, scenery] as const,
  ]),
);

/** The ways between the sites are asked for before the collapse, which is why the Aether is always connected. */
export function generateAether(seed: string, content: Content): Zone {
  const draft = new Draft(content, 'aether', SIDE, SIDE);
  const random = stream(seed, 'aether layout');
  const middle = (plot: number): number => (5 + 7 * plot + between(random, -1, 0)) * PIECE + 2;
  const { sites, sanctum, links } = layOut(AETHER_PLAN, random, ({ x, y }) => ({ x: middle(x), y: middle(y) }));
  const court = planSanctum(draft, COURT, random);

  const asked = new Uint8Array(SIDE * SIDE);
  const skyways: Point[] = [];
  const ask = (box: Box, what: number): void => draft.each(box, (x, y) => (asked[y * SIDE + x] = what));
  ask({ x: 0, y: 0, width: SIDE, height: SIDE }, ASKED.edge);
  ask({ x: 1, y: 1, width: SIDE - 2, height: SIDE - 2 }, 0);
  for (const [from, to] of links) {
    const legs = [from, to].map((end) => spanning(end, { x: from.x, y: to.y }));
    for (const leg of legs) ask(leg, ASKED.way);
    const long = legs.find(({ width, height }) => width + height > LONG_LEG);
    if (long && ![from, to].includes(sanctum)) skyways.push(middleOf(long));
  }
  for (const { x, y } of skyways) asked[y * SIDE + x] = ASKED.skyway;
  for (const [{ stamp }, centre] of sites) ask(roomOf(stamp, centre), ASKED.room);
  ask(roomOf(court, sanctum), ASKED.room);

  const pieces = collapseAether(asked, random);
  draft.each({ x: 0, y: 0, width: SIDE, height: SIDE }, (x, y) => {
    const { rows } = pieces[Math.floor(y / PIECE) * CELLS.width + Math.floor(x / PIECE)]!;
    draft.paint(x, y, ...CODES.get(rows[y % PIECE]![x % PIECE]!)!);
  });
  for (const [site, centre] of sites) raiseSite(draft, site, centre);
  court.lay(sanctum);
  strew(draft, stream(seed, 'aether life'), AETHER_PLAN.finds, 9);
  return draft.zone;
}

import { ramp, swap, type Ramp } from '../../../../glyphs/palette.ts';
import { figure, flat, type Sprite } from '../../../../glyphs/sprite.ts';
import { recoloured, shifted, stack } from '../../../../glyphs/stack.ts';

export interface GroundLook {
  readonly colour: number;
  /** Higher ground frays over the edge of lower ground. Built floors have no rank, and keep straight edges. */
  readonly rank?: number;
  /** Drawn on every tile. */
  readonly pattern?: Sprite;
  /** One of these is drawn on about one tile in three. */
  readonly details?: readonly Sprite[];
  /** Its details drift, and land meets it with a bank and foam. */
  readonly isLiquid?: boolean;
  readonly isDark?: boolean;
  /** It has a rail on each side that faces a liquid. */
  readonly hasRails?: boolean;
  /** Trees that stand deep in it are drawn darker. */
  readonly isShady?: boolean;
  /** Drawn on every tile, one after another. */
  readonly ripples?: readonly Sprite[];
  /** It is a drop, with no floor. */
  readonly isGulf?: boolean;
  /** Its thickness, which hangs into a gulf to the south of it. */
  readonly ledge?: Sprite;
  /** Recolours the earthen bank that it shows to water. */
  readonly bank?: Ramp;
  /** For a liquid that is not water: recolours the bank and foam of every shore. */
  readonly shore?: Ramp;
}

/** The fringe of higher ground, on the north, east, south and west side of the lower tile, then in its corners. */
const FRINGES = [
  '• 2 -2 -8 | • 2 2 -7 | • 2 6 -8 | • 2 9 -8 | • 2 12 -7',
  '• 2 14 -6 | • 2 14 -2 | • 2 13 2 | • 2 14 6',
  '• 2 -2 7 | • 2 2 8 | • 2 5 8 | • 2 9 7 | • 2 12 8',
  '• 2 -4 -6 | • 2 -3 -2 | • 2 -4 2 | • 2 -4 6',
].map((recipe) => stack(recipe));
const CORNERS = [
  '♦ 2 13 -6 | ♦ 2 10 -7 | ♦ 2 14 -3',
  '♦ 2 13 7 | ♦ 2 10 8 | ♦ 2 14 4',
  '♦ 2 -2 7 | ♦ 2 1 8 | ♦ 2 -3 4',
  '♦ 2 -2 -6 | ♦ 2 1 -7 | ♦ 2 -3 -3',
].map((recipe) => stack(recipe));
const INWARD = [
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 0],
] as const;

export const EDGES = FRINGES.map((fringe) => flat(fringe));
export const EDGE_CORNERS = CORNERS.map((corner) => flat(corner));
/** Fringes are drawn in green, and take the colour of the higher ground. */
export const EDGE_RAMPS: readonly Ramp[] = Array.from({ length: 16 }, (_, colour) => swap({ 2: colour }));

/** What lies under a fringe on water: a bank to the north, and foam on the other sides. */
export const SHORES = FRINGES.map((fringe, side) => {
  const [dx, dy] = INWARD[side]!;
  if (side === 0) return flat('▬ 6 0 -7 | ▬ 6 6 -6 | ▬ 6 11 -7 | ─ 0 0 -2 | ─ 0 9 -2 | ~ 9 1 4 | ~ 9 10 4');
  return flat(
    recoloured(shifted(fringe, 2 * dx, 2 * dy), ramp('0 1 9 3 4 5 6 7 8 9 10 11 12 13 14 15')),
    recoloured(shifted(fringe, dx, dy), ramp('0 1 0 3 4 5 6 7 8 9 10 11 12 13 14 15')),
  );
});

export const BRIDGE_RAIL = figure(
  '─ 6 0 -7 | ─ 6 9 -7 | ─ 6 0 -6 | ─ 6 9 -6 | • 6 -1 -7 | • 6 11 -7 | · 14 -1 -9 | · 14 11 -9',
);
export const BRIDGE_SIDE = figure('│ 6 -3 0 | • 6 -3 -6 | • 6 -3 4 | · 14 -3 -8');

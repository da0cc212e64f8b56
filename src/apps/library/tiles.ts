// Reads the tiles of a view of the adventure or of Delve.
import { samePoint, toward, type Direction, type Point } from '../../core/grid.ts';
import { findPath } from '../../core/path.ts';
import { CONTENT } from '../../games/adventure/chapters/whole.ts';
import { DELVE_CONTENT } from '../../games/adventure/chapters/delve/content.ts';
import { SIDE, UNKNOWN, VISIBLE } from '../../games/adventure/engine/hero/senses.ts';
import { bears, heroGait } from '../../games/adventure/engine/terrain/footing.ts';
import type { Ground, Scenery } from '../../games/adventure/engine/terrain/kind.ts';
import type { View } from './types.ts';

type TileView = View<'adventure' | 'delve'>;

export interface Tile {
  /** Such as `grass` or `water`. */
  readonly ground: string;
  /** What stands on it, such as `tree`, or `none`. */
  readonly scenery: string;
  /** It is in sight now, and not only remembered. */
  readonly isVisible: boolean;
}

function terrainAt({ game, around }: TileView, { x, y }: Point): [Ground, Scenery, sight: number] | undefined {
  const [column, row] = [x - around.x, y - around.y];
  const at = row * SIDE + column;
  const sight = column >= 0 && column < SIDE ? (around.sight[at] ?? UNKNOWN) : UNKNOWN;
  const { grounds, scenery } = game === 'delve' ? DELVE_CONTENT : CONTENT;
  return sight === UNKNOWN ? undefined : [grounds.all[around.ground[at]!]!, scenery.all[around.scenery[at]!]!, sight];
}

/** Nothing, for a tile that the hero has not seen or that is over 23 tiles off. */
export function tileAt(view: TileView, at: Point): Tile | undefined {
  const terrain = terrainAt(view, at);
  return terrain && { ground: terrain[0].id, scenery: terrain[1].id, isVisible: terrain[2] === VISIBLE };
}

/** Whether the hero could stand on a tile now: its terrain is known to bear them, and nobody and nothing is in the way. */
export function canEnter(view: TileView, at: Point): boolean {
  const { hero, props, actors } = view;
  const terrain = terrainAt(view, at);
  if (!terrain || !bears(heroGait(hero.stats), terrain[0], terrain[1])) return false;
  if (props.some((prop) => prop.isSolid && samePoint(prop, at))) return false;
  return !actors.some((actor) => actor.id !== hero.id && actor.deadFor === undefined && samePoint(actor, at));
}

/** Lava is walked on only where there is no other way. */
const LAVA_STEPS = 50;

/**
 * The steps of the quickest known way to a tile. The last may be into something, such as a door or a foe, which uses or
 * hits it. It takes no account of sliding on ice. Nothing, if no way is known.
 */
export function wayTo(view: TileView, to: Point): Direction[] | undefined {
  const { around, hero } = view;
  const inSquare = ({ x, y }: Point): Point => ({ x: x - around.x, y: y - around.y });
  if (samePoint(hero, to)) return [];
  if (Math.max(Math.abs(to.x - hero.x), Math.abs(to.y - hero.y)) > SIDE >> 1) return undefined;
  const cost = (column: number, row: number): number => {
    const at = { x: column + around.x, y: row + around.y };
    if (!canEnter(view, at)) return Infinity;
    const [{ toll, isMolten }] = terrainAt(view, at)!;
    return isMolten ? LAVA_STEPS : Math.max(1, toll / 100);
  };
  const path = findPath({ width: SIDE, height: SIDE }, inSquare(hero), inSquare(to), cost);
  return path?.map((at, step) => toward(path[step - 1] ?? inSquare(hero), at));
}

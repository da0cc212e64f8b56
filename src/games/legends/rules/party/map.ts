import { explore } from '../../../../core/explore.ts';
import { DIRECTIONS, ahead, inBounds, samePoint, type Direction, type Point } from '../../../../core/grid.ts';
import { pick, shuffled, type Stream } from '../../../../core/random.ts';
import { LAIRS, type Lair } from '../../content/lairs.ts';
import { ofKind } from '../hero.ts';
import { isRestorative, itemsOf, type Item, type ItemKind } from '../items.ts';
import type { Roster } from '../roster.ts';
import type { Stock } from '../state.ts';
import type { Cell, Journey } from './state.ts';

export type Land = Pick<Journey, 'size' | 'cells'>;

const WARES: Readonly<Record<ItemKind, number>> = { weapon: 3, armor: 2, potion: 4, spell: 3 };

/** After the last lair the lands come round again. */
export function lairOf({ lairsBeaten }: Pick<Journey, 'lairsBeaten'>): Lair {
  return LAIRS[lairsBeaten % LAIRS.length]!;
}

export function cellAt({ size, cells }: Land, { x, y }: Point): Cell {
  return inBounds({ width: size, height: size }, x, y) ? cells[y * size + x]! : 'inaccessible';
}

export function stockAt({ markets }: Journey, at: Point): Stock | undefined {
  return markets.find((market) => samePoint(market.at, at))?.stock;
}

export interface Reach {
  readonly at: Point;
  /** The first step of a shortest way there. The start has none. */
  readonly first?: Direction;
}

/** Every cell that can be walked to, nearest first. */
export function reachable(land: Land, start: Point): Reach[] {
  const keyOf = ({ x, y }: Point): number => y * land.size + x;
  const movesFrom = (at: Point): (readonly [Direction, Point])[] =>
    DIRECTIONS.map((step) => [step, ahead(at, step)] as const).filter(
      ([, next]) => cellAt(land, next) !== 'inaccessible',
    );
  return Array.from(explore({ keyOf, movesFrom }, start), ({ state, moves }) => ({ at: state, first: moves[0] }));
}

/** A map whose open cells all connect. The party starts beside a market, and the lair is as far off as can be. */
export function generateMap(size: number, random: Stream): Land & { at: Point; lair: Point } {
  const area = size * size;
  const [blocked, markets] = [Math.round(area * 0.2), Math.round(area * 0.3)];
  const kinds = Array.from({ length: area }, (_, index): Cell => {
    if (index < blocked) return 'inaccessible';
    return index < blocked + markets ? 'market' : 'common';
  });
  const points = kinds.map((_, index) => ({ x: index % size, y: Math.floor(index / size) }));
  for (;;) {
    const land = { size, cells: shuffled(random, kinds) };
    const isCommon = (at: Point): boolean => cellAt(land, at) === 'common';
    const starts = points.filter(
      (at) => isCommon(at) && DIRECTIONS.some((direction) => cellAt(land, ahead(at, direction)) === 'market'),
    );
    if (starts.length === 0) continue;
    const at = pick(random, starts);
    const open = reachable(land, at).map((reach) => reach.at);
    if (open.length === area - blocked) return { ...land, at, lair: open.findLast(isCommon)! };
  }
}

/** A few wares of each kind, near the party's level when it first calls. At least one of each is within that level. */
export function stockMarket(roster: Roster, level: number, random: Stream): Stock {
  const countOf = (item: Item): number => (item.kind !== 'potion' ? 2 : isRestorative(item) ? 3 : 1);
  return Object.entries(WARES).flatMap(([kind, count]) => {
    const all: Item[] = ofKind(itemsOf(roster), kind as ItemKind);
    const usable = all.filter((item) => item.level <= level).slice(-2 * count);
    const coming = all.filter((item) => item.level > level).slice(0, count);
    const [sure, ...rest] = shuffled(random, usable);
    const drawn = [sure, ...shuffled(random, [...rest, ...coming])].filter((item) => item !== undefined);
    return drawn
      .slice(0, count)
      .sort((a, b) => a.level - b.level || a.cost - b.cost)
      .map((item) => ({ item, count: countOf(item) }));
  });
}

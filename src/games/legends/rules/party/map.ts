import { explore } from '../../../../core/explore.ts';
import {
  DIRECTIONS,
  ahead,
  inBounds,
  samePoint,
  stepsBetween,
  type Direction,
  type Point,
} from '../../../../core/grid.ts';
import { pick, shuffled, type Stream } from '../../../../core/random.ts';
import { EVENTS, type EncounterId } from '../../content/encounters.ts';
import { LAIRS, type Lair } from '../../content/lairs.ts';
import { STALLS, STALL_IDS, type Stall, type StallId } from '../../content/stalls.ts';
import { ofKind } from '../hero.ts';
import { isRestorative, itemsOf, type Item, type ItemKind } from '../items.ts';
import type { Roster } from '../roster.ts';
import type { Stock } from '../state.ts';
import type { Cell, Journey, Site } from './state.ts';

export type Land = Pick<Journey, 'size' | 'cells'>;

const LANDMARKS: readonly EncounterId[] = ['shrine', 'camp', 'chest', 'elite'];
const MORE_LANDMARKS: readonly EncounterId[] = ['camp', 'chest', 'elite'];
const EVENTS_A_LAND = 4;
/** A map has a site for every so many cells. */
const CELLS_A_SITE = 6;

/** After the last lair the lands come round again. */
export function lairOf({ lairsBeaten }: Pick<Journey, 'lairsBeaten'>): Lair {
  return LAIRS[lairsBeaten % LAIRS.length]!;
}

export function cellAt({ size, cells }: Land, { x, y }: Point): Cell {
  return inBounds({ width: size, height: size }, x, y) ? cells[y * size + x]! : 'inaccessible';
}

export function mapCells(size: number): Point[] {
  return Array.from({ length: size * size }, (_, index) => ({ x: index % size, y: Math.floor(index / size) }));
}

export function isTrodden({ size, known }: Journey, { x, y }: Point): boolean {
  return known[y * size + x] === 'trodden';
}

export function isLair({ lair }: Journey, at: Point): boolean {
  return lair !== null && samePoint(lair, at);
}

export function siteAt({ sites }: Journey, at: Point): Site['id'] | undefined {
  return sites.find((site) => samePoint(site.at, at))?.id;
}

export function stallAt(journey: Journey, at: Point): StallId {
  return STALL_IDS.find((id) => id === siteAt(journey, at)) ?? 'bazaar';
}

export function stockAt({ markets }: Journey, at: Point): Stock | undefined {
  return markets.find((market) => samePoint(market.at, at))?.stock;
}

/** Lifts the fog around the party, and marks its cell as trodden. */
export function lookAround(journey: Journey, sight = lairOf(journey).sight): void {
  journey.known = mapCells(journey.size).map((cell, index) => {
    const [steps, known] = [stepsBetween(cell, journey.at), journey.known[index] ?? 'fog'];
    return steps === 0 ? 'trodden' : known === 'fog' && steps <= sight ? 'seen' : known;
  });
}

export interface Reach {
  readonly at: Point;
  /** The first step of a shortest way there. The start has none. */
  readonly first?: Direction;
  readonly steps: number;
}

/** Every cell that can be walked to, nearest first. A way may end on a cell that `isShunned`, but not cross it. */
export function reachable(land: Land, start: Point, isShunned?: (at: Point) => boolean): Reach[] {
  const keyOf = ({ x, y }: Point): number => y * land.size + x;
  const movesFrom = (at: Point): (readonly [Direction, Point])[] =>
    (at !== start && isShunned?.(at) ? [] : DIRECTIONS)
      .map((step) => [step, ahead(at, step)] as const)
      .filter(([, next]) => cellAt(land, next) !== 'inaccessible');
  return Array.from(explore({ keyOf, movesFrom }, start), ({ state, moves }) => ({
    at: state,
    first: moves[0],
    steps: moves.length,
  }));
}

/** The sites of the nth land. `order` is the journey's own, and deals out the events. */
export function sitesOf(land: number, size: number, order: Stream): EncounterId[] {
  const events = shuffled(order, Object.keys(EVENTS) as EncounterId[]);
  const dealt = events.slice((land * EVENTS_A_LAND) % events.length).slice(0, EVENTS_A_LAND);
  const all = [...LANDMARKS, ...dealt, ...[1, 2, 3, 4].flatMap(() => MORE_LANDMARKS)];
  return all.slice(0, Math.round((size * size) / CELLS_A_SITE));
}

/** A map whose open cells all connect. The party starts beside the bazaar, and the lair is as far off as can be. */
export function generateMap(
  size: number,
  encounters: readonly EncounterId[],
  random: Stream,
): Land & { at: Point; lair: Point; sites: Site[] } {
  const area = size * size;
  const [blocked, rough] = [Math.round(area * 0.2), Math.round(area * 0.14)];
  const kinds = Array.from({ length: area }, (_, index): Cell =>
    index < blocked ? 'inaccessible' : index < blocked + rough ? 'rough' : 'common',
  );
  for (;;) {
    const land = { size, cells: shuffled(random, kinds) };
    const isCommon = (at: Point): boolean => cellAt(land, at) === 'common';
    const at = pick(random, mapCells(size).filter(isCommon));
    const open = reachable(land, at).map((reach) => reach.at);
    const [, bazaar, ...others] = open.filter(isCommon);
    if (open.length < area - blocked || stepsBetween(at, bazaar!) > 1) continue;
    const lair = others.pop()!;
    // One more bazaar stands at the end of the way, so that the party can prepare for the boss.
    const places = [bazaar!, others.pop()!, ...shuffled(random, others)];
    const stalls: StallId[] = ['bazaar', ...STALL_IDS];
    const sites = [...stalls, ...encounters].map((id, index) => ({ id, at: places[index]! }));
    for (const { x, y } of places.slice(0, stalls.length)) land.cells[y * size + x] = 'market';
    return { ...land, at, lair, sites };
  }
}

/** A stall's wares, near the party's level when it first calls. At least one of each kind is within that level. */
export function stockMarket(roster: Roster, id: StallId, level: number, random: Stream): Stock {
  const { wares, prices }: Stall = STALLS[id];
  const countOf = (item: Item): number => (item.kind !== 'potion' ? 2 : isRestorative(item) ? 3 : 1);
  return Object.entries(wares).flatMap(([kind, count]) => {
    const all: Item[] = ofKind(itemsOf(roster), kind as ItemKind);
    const usable = all.filter((item) => item.level <= level).slice(-count - 1);
    const coming = all.filter((item) => item.level > level).slice(0, 1);
    const [sure, ...rest] = shuffled(random, usable);
    const drawn = [sure, ...shuffled(random, [...rest, ...coming])].filter((item) => item !== undefined);
    return drawn
      .slice(0, count)
      .sort((a, b) => a.level - b.level || a.cost - b.cost)
      .map((item) => ({ item: { ...item, cost: Math.round((item.cost * prices) / 100) }, count: countOf(item) }));
  });
}

/** A lair counts from the moment that its boss falls, though the party stays in its land until it goes on. */
export function lairsCleared({ lairsBeaten, phase, monsters }: Journey): number {
  return lairsBeaten + (phase === 'spoils' && monsters.some((foe) => foe.isBoss) ? 1 : 0);
}

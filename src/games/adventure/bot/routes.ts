import { samePoint, type Point } from '../../../core/grid.ts';
import type { Content } from '../engine/content/content.ts';
import type { ActorView, AdventureView, PropView } from '../engine/view/view.ts';
import type { Situation } from './tactic.ts';

const ROUND_FOLK = 2000;
const ROUND_HERO = 500;
const THROUGH_PROP = 150;
/** More than any way round within a room. */
const OVER_TRAP = 5000;

/** Pots break and doors open, but other props must be walked round. */
function costThrough(content: Content, { hero }: AdventureView, { kind, lock }: PropView): number {
  const keys = lock === undefined ? undefined : [lock, ...(content.items.get(lock).standIns ?? [])];
  const gives =
    kind === 'pot' || kind === 'wicket' || (kind === 'door' && (!keys || keys.some((key) => hero.purse[key])));
  // A member of any tribe is let through a tribe's gate, or forces it.
  const isForced = hero.tribe !== undefined && kind.endsWith('-gate');
  return gives || isForced ? THROUGH_PROP : Infinity;
}

/** The tiles of those who neither fight nor make way. */
export function tilesOfFolk({ view, chart }: Situation): Set<number> {
  return new Set(view.actors.filter((actor) => actor.side === 'folk').map((actor) => chart.tileOf(actor)));
}

const isBodily = ({ role, deadFor }: ActorView): boolean => role === 'hero' && deadFor === undefined;

function obstacles(situation: Situation): (tile: number, prop?: PropView) => number {
  const folk = tilesOfFolk(situation);
  const { view, chart } = situation;
  const heroes = new Set(view.actors.filter(isBodily).map((actor) => chart.tileOf(actor)));
  return (tile, prop) =>
    folk.has(tile)
      ? ROUND_FOLK
      : prop?.isSolid
        ? costThrough(situation.content, view, prop)
        : heroes.has(tile)
          ? ROUND_HERO
          : 0;
}

/** The way to a tile, or into what stands on it. `limit` is how many tiles it may look at. */
export function routeTo(situation: Situation, to: Point, limit?: number): Point[] | undefined {
  return situation.chart.route(situation.view.hero, (at) => samePoint(at, to), obstacles(situation), to, limit);
}

/** The same, over as few of some tiles as it can. */
export function routeRound(situation: Situation, to: Point, traps?: ReadonlySet<number>): Point[] | undefined {
  const usual = obstacles(situation);
  const extra: typeof usual = (tile, prop) => usual(tile, prop) + (traps?.has(tile) ? OVER_TRAP : 0);
  return situation.chart.route(situation.view.hero, (at) => samePoint(at, to), extra, to);
}

export function routeToUnseen(situation: Situation): Point[] | undefined {
  const { view, chart } = situation;
  return chart.route(view.hero, (at) => !chart.isSeen(at), obstacles(situation));
}

/** The way to something, if it is at most some steps long. */
export function shortRouteTo(situation: Situation, to: Point, steps: number): Point[] | undefined {
  const path = routeTo(situation, to, 20 * steps);
  return path && path.length > 0 && path.length <= steps ? path : undefined;
}

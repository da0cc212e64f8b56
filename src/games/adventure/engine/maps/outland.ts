import { grown, stepsBetween, type Box, type Point, type Size } from '../../../../core/grid.ts';
import { between, happens, pick, pickWeighted, shuffled, type Stream } from '../../../../core/random.ts';
import { NO_SCENERY } from '../terrain/kind.ts';
import type { Draft } from './draft.ts';
import { hauntOf, marksOfFind, type Haunt } from './haunt.ts';
import { ARRIVAL } from './place.ts';
import type { Site } from './site.ts';
import { boxAround, press } from './stamp.ts';
import { isInTheOpen, placeFind, type Find } from './wildlife.ts';

// What the small worlds beyond the realms are made with. They have no town and no roads, and hang over an abyss.

export interface Outland {
  readonly name: string;
  readonly arrival: Site;
  /** The sites that its quest leads to, in order. */
  readonly goals: readonly Site[];
  readonly discoveries: readonly Site[];
  readonly finds: readonly Find[];
}

/** Where the sites of an outland lie, and which are joined by a way. */
export interface Layout {
  readonly sites: readonly (readonly [Site, Point])[];
  /** Where its quest leads, in order, whether or not a site stands there. */
  readonly stops: readonly Point[];
  readonly sanctum: Point;
  readonly links: readonly (readonly [Point, Point])[];
}

const PLOTS = 4;
const LOOP_CHANCE = 0.6;

/**
 * Deals the sites out over four rows of plots: the arrival in the south, the boss in the north, and three goals on a
 * zigzag between them. `centreOf` turns a plot's column and row into a tile. The links join every plot, with some loops.
 */
export function layOut(
  { arrival, goals, discoveries }: Outland,
  random: Stream,
  centreOf: (plot: Point) => Point,
): Layout {
  const plots = Array.from({ length: PLOTS * PLOTS }, (_, at) => ({ x: at % PLOTS, y: Math.floor(at / PLOTS) }));
  const centres = new Map(plots.map((plot) => [plot, centreOf(plot)]));
  const isMirrored = happens(random, 0.5);
  const plotAt = (x: number, y: number): Point => plots[y * PLOTS + (isMirrored ? PLOTS - 1 - x : x)]!;
  const start = plotAt(between(random, 1, 2), 3);
  const tour = [plotAt(0, between(random, 1, 2)), plotAt(3, 2), plotAt(3, between(random, 0, 1))];
  const end = plotAt(1, 0);
  const rest = shuffled(random, plots).filter((plot) => ![start, ...tour, end].includes(plot));

  const links: [Point, Point][] = [];
  for (const joined = [start]; joined.length < plots.length;) {
    const isBeside = (plot: Point) => (other: Point) => stepsBetween(plot, other) === 1;
    const next = pick(
      random,
      plots.filter((plot) => !joined.includes(plot) && joined.some(isBeside(plot))),
    );
    shuffled(random, joined.filter(isBeside(next))).forEach((other, index) => {
      if (index === 0 || happens(random, LOOP_CHANCE)) links.push([centres.get(other)!, centres.get(next)!]);
    });
    joined.push(next);
  }
  const homes = [start, ...tour.slice(0, goals.length), ...rest];
  const sites = [arrival, ...goals, ...discoveries].map((site, at) => [site, centres.get(homes[at]!)!] as const);
  return { sites, stops: tour.map((plot) => centres.get(plot)!), sanctum: centres.get(end)!, links };
}

/** The ground that a site needs: its own, and a way all round it. */
export function roomOf(size: Size, centre: Point): Box {
  return grown(boxAround(size, centre), 1);
}

export function raiseSite(draft: Draft, { id, name, stamp, isHaven }: Site, centre: Point): void {
  const box = boxAround(stamp, centre);
  press(draft, stamp, box);
  draft.each(grown(box, 1), (x, y) => (draft.kept[y * draft.width + x] = 1));
  draft.zone.landmarks.push({ id, ...centre, name, radius: (Math.max(box.width, box.height) >> 1) + 2 });
  if (isHaven) draft.zone.havens.push(box);
}

/** Returns the tiles that a hero can walk to from the arrival. */
export function reachedIn(draft: Draft): Uint8Array {
  return draft.reachableFrom(draft.zone.landmarks.find(({ id }) => id === ARRIVAL)!);
}

/** Sets scenery on a bare tile. What is solid goes only where there is a way all round it. */
export function decorate(draft: Draft, at: Point, scenery = NO_SCENERY): void {
  if (draft.isKept(at.x, at.y) || draft.sceneryAt(at.x, at.y).id !== NO_SCENERY) return;
  if (!draft.content.scenery.get(scenery).solid || isInTheOpen(draft, at)) draft.setScenery(at.x, at.y, scenery);
}

const ELITE_CHANCE = 0.1;

/** Scatters finds over the ground that can be walked to, one for each square of some side. */
export function strew(draft: Draft, random: Stream, finds: readonly Find[], side: number): void {
  const reached = reachedIn(draft);
  reached.forEach((isReached, tile) => (draft.kept[tile]! |= 1 - isReached));
  for (let top = 0; top + side < draft.height; top += side) {
    for (let left = 0; left + side < draft.width; left += side) {
      const at = { x: left + between(random, 0, side - 1), y: top + between(random, 0, side - 1) };
      if (!reached[at.y * draft.width + at.x]) continue;
      const find = pickWeighted(random, finds, ({ weight }) => weight);
      placeFind(draft, random, find, at, happens(random, ELITE_CHANCE));
    }
  }
}

export function hauntsOfOutland({ name, arrival, goals, discoveries, finds }: Outland): Haunt[] {
  return [
    { where: `The ${name}`, marks: finds.flatMap(marksOfFind) },
    ...[arrival, ...goals, ...discoveries].map((site) => hauntOf(`${site.name}, in the ${name}`, site.stamp)),
  ];
}

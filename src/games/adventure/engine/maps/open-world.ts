import { distance, grown, inBox, type Box, type Point } from '../../../../core/grid.ts';
import { between, shuffled, stream, type Stream } from '../../../../core/random.ts';
import type { Content } from '../content/content.ts';
import type { Zone } from '../state/zone.ts';
import { Builder } from './builder.ts';
import type { CountryPlan } from './country.ts';
import { Draft } from './draft.ts';
import { hauntOf, marksOfFind, type Haunt } from './haunt.ts';
import { Landscape } from './landscape.ts';
import { ARRIVAL } from './place.ts';
import type { Site } from './site.ts';
import { boxAround, type Stamp } from './stamp.ts';
import { buildRoad, connect, runRiver } from './ways.ts';
import { lineRoads, placeFind, populate, type Find, type Wilds } from './wildlife.ts';

export type { Site } from './site.ts';

export interface OpenWorld {
  readonly id: string;
  /** The side of the map, if it is not the usual. */
  readonly size?: number;
  readonly country: CountryPlan;
  /** The name of each region, by id. The map and the HUD show it around the country's spot of the same id. */
  readonly regions?: Readonly<Record<string, string>>;
  /** Roads start from its landmarks `gate`. */
  readonly town: Site;
  /** Houses of one size, which change places from seed to seed: the signs of the town's key. */
  readonly shuffledLots: string;
  readonly arrival: Site;
  readonly lakes: readonly string[];
  /** How many of the lakes have a river to the sea. */
  readonly rivers: number;
  readonly islands: readonly Stamp[];
  /** Each of these appears once. */
  readonly sites: readonly Site[];
  /** These fill the plots that are left, each within its region if it has one. */
  readonly fillers: readonly Site[];
  /** Met in this order along the road from the arrival to the town. */
  readonly firstFoes: readonly Find[];
  readonly wilds: readonly Wilds[];
}

const SIZE = 240;
/** The land is cut into plots of this side, each with something to find. */
const PLOT = 28;
const REGION_RADIUS = 44;
const NEAR_TOWN = 34;

export function generateOpenWorld(plan: OpenWorld, seed: string, content: Content): Zone {
  const { size = SIZE } = plan;
  const draft = new Draft(content, plan.id, size, size);
  const random = stream(seed, `${plan.id} layout`);
  const land = new Landscape(draft, stream(seed, `${plan.id} land`), plan.country);
  const builder = new Builder(draft, land, random);
  land.raise();

  const centre = land.country.centre ?? {
    x: size / 2 + between(random, -12, 12),
    y: size / 2 + between(random, -12, 12),
  };
  const town = builder.foundTown(plan.town, plan.shuffledLots, centre);
  const spotOf = ({ spot }: Site): Point | undefined => (spot === undefined ? undefined : land.country.spots![spot]);
  const settled = [plan.arrival, ...plan.sites].flatMap((site) =>
    site.spot ? boxAround(site.stamp, spotOf(site)!) : [],
  );
  const plots = plotsAround([town, ...settled], land, random);
  const gates = draft.zone.landmarks.filter(({ id }) => id === 'gate');
  const nearestGate = (to: Point): Point => (gates.length > 0 ? best(gates, (gate) => -distance(gate, to)) : centre);
  const claim = (score: (plot: Point) => number): Point => plots.splice(plots.indexOf(best(plots, score)), 1)[0]!;
  const nearTown = (plot: Point): number => -Math.abs(distance(plot, nearestGate(plot)) - NEAR_TOWN);

  const chosen: [Site, Point][] = [[plan.arrival, spotOf(plan.arrival) ?? claim(nearTown)]];
  const lakes = shuffled(random, plan.lakes).map((name, index) => {
    const plot =
      index === 0
        ? claim(nearTown)
        : claim((at) => -land.height(at.x, at.y) + Math.min(2, roomFrom(at, builder.lakes) / 25));
    return builder.pourLake(name, plot, plan.islands[index % plan.islands.length]!);
  });
  const havens = (): Point[] => chosen.flatMap(([site, at]) => (site.isHaven ? at : []));
  const score = ({ seeks, region }: Site, at: Point): number => {
    const nearness = -distance(at, centre) / 150;
    if (region && !land.isIn(region, at)) return -Infinity;
    if (seeks === 'town') return nearTown(at);
    if (seeks === 'heights') return land.height(at.x, at.y) + nearness;
    if (seeks === 'forest') return land.damp(at.x, at.y) + 2 * nearness;
    if (seeks === 'solitude') return roomFrom(at, [centre, ...havens()]);
    return typeof seeks === 'function' ? seeks(at, land) : 0;
  };
  for (const site of plan.sites) {
    if (site.seeks === 'shore') chosen.push([site, { x: lakes[0]!.x, y: lakes[0]!.y - lakes[0]!.radius + 1 }]);
    else chosen.push([site, spotOf(site) ?? claim((at) => score(site, at))]);
  }
  plots.forEach((plot, index) => {
    const fillers = plan.fillers.filter(({ region }) => !region || land.isIn(region, plot));
    if (fillers.length > 0) chosen.push([fillers[index % fillers.length]!, plot]);
  });
  const roadEnds = chosen.flatMap(([site, at]) => builder.build(site, at) ?? []);

  for (const lake of lakes.slice(0, plan.rivers)) runRiver(draft, land, { x: lake.x, y: lake.y + lake.radius - 2 });
  const roads = roadEnds.map((end) => buildRoad(draft, land, end, nearestGate(end)));
  const [firstRoad = []] = roads;
  const start = draft.zone.landmarks.find(({ id }) => id === ARRIVAL)!;
  land.country.shape?.();
  connect(draft, land, start, builder.mustBeReached());
  land.country.finish?.();
  for (const [id, name] of Object.entries(plan.regions ?? {})) {
    const heart = land.country.spots?.[id];
    if (heart) draft.zone.landmarks.push({ id, ...heart, name, radius: REGION_RADIUS });
  }

  const life = stream(seed, `${plan.id} life`);
  plan.firstFoes.forEach((find, index) => {
    const at = firstRoad[Math.floor((firstRoad.length * (index + 1.5)) / (plan.firstFoes.length + 2))];
    if (at) placeFind(draft, life, find, at);
  });
  for (const wilds of plan.wilds) populate(land, life, wilds, centre);
  lineRoads(land, life, roads.slice(1), plan.wilds, centre);
  return draft.zone;
}

export function hauntsOfWorld(
  { town, arrival, sites, fillers, islands, wilds, regions }: OpenWorld,
  name: string,
): Haunt[] {
  const wild = wilds.flatMap(({ finds, region }) =>
    finds.map((find) => {
      const land = region && regions ? `${regions[region]}, in the ${name}` : `The wild ${name}`;
      const far = 'from' in find && find.from > 0 ? `, ${find.from} tiles or more from the town` : '';
      return { where: land + far, marks: marksOfFind(find) };
    }),
  );
  return [
    ...wild,
    ...[town, arrival, ...sites, ...fillers].map((site) => hauntOf(`${site.name}, in the ${name}`, site.stamp)),
    ...(islands.length > 0 ? [hauntOf(`Lake islands, in the ${name}`, ...islands)] : []),
  ];
}

/** The first of the highest score. */
function best<T>(things: readonly T[], score: (thing: T) => number): T {
  return things.reduce((leader, thing) => (score(thing) > score(leader) ? thing : leader));
}

function roomFrom(at: Point, others: readonly Point[]): number {
  return Math.min(...others.map((other) => distance(other, at)));
}

function plotsAround(towns: readonly Box[], land: Landscape, random: Stream): Point[] {
  const plots: Point[] = [];
  for (let y = 36; y < land.draft.height - PLOT; y += PLOT) {
    for (let x = 36; x < land.draft.width - PLOT; x += PLOT) {
      const plot = { x: x + between(random, -3, 3), y: y + between(random, -3, 3) };
      if (land.inland(plot.x, plot.y) > 26 && !towns.some((town) => inBox(grown(town, 15), plot.x, plot.y)))
        plots.push(plot);
    }
  }
  return shuffled(random, plots);
}

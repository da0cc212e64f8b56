import { DIRECTIONS, ahead, distance, grown, inBox, type Box, type Point } from '../../core/grid.ts';
import { between, happens, pick, shuffled, stream, type Stream } from '../../core/random.ts';
import type { Content } from '../rule-book.ts';
import type { Zone } from '../state/zone.ts';
import { Draft } from './draft.ts';
import { hauntOf, markOfFind, type Haunt } from './haunt.ts';
import { Landscape, shadeForest, type Cover } from './landscape.ts';
import { ARRIVAL } from './place.ts';
import { boxAround, press, type Key, type Stamp } from './stamp.ts';
import { buildRoad, connect, runRiver } from './ways.ts';
import { placeFind, populate, type Find, type Wilds } from './wildlife.ts';

/** An authored spot in an open world. */
export interface Site {
  readonly id: string;
  readonly name: string;
  readonly stamp: Stamp;
  /** A road leads from the town to the stamp's landmark `road`. */
  readonly hasRoad?: boolean;
  /** No wild creature comes near. */
  readonly isHaven?: boolean;
  /** The kind of land that it takes the best plot of. Without one, it lies anywhere. */
  readonly seeks?: 'town' | 'heights' | 'forest' | 'shore' | 'solitude';
}

export interface OpenWorld {
  readonly id: string;
  readonly cover: Cover;
  /** Roads start from its landmarks `gate`. */
  readonly town: Site;
  /** Houses of one size, which change places from seed to seed: the signs of the town's key. */
  readonly shuffledLots: string;
  readonly arrival: Site;
  readonly lakes: readonly string[];
  readonly islands: readonly Stamp[];
  /** Each of these appears once. */
  readonly sites: readonly Site[];
  /** These fill the plots that are left. */
  readonly fillers: readonly Site[];
  /** Met in this order along the road from the arrival to the town. */
  readonly firstFoes: readonly Find[];
  readonly wilds: readonly Wilds[];
}

const SIZE = 240;
/** The land is cut into plots of this side, each with something to find. */
const PLOT = 28;
const RIVERS = 3;
const NEAR_TOWN = 34;

export function generateOpenWorld(plan: OpenWorld, seed: string, content: Content): Zone {
  const draft = new Draft(content, plan.id, SIZE, SIZE);
  const random = stream(seed, `${plan.id} layout`);
  const land = new Landscape(draft, stream(seed, `${plan.id} land`), plan.cover);
  const builder = new Builder(draft, land, random);
  land.raise();

  const centre = { x: SIZE / 2 + between(random, -12, 12), y: SIZE / 2 + between(random, -12, 12) };
  const town = builder.foundTown(plan, centre);
  const plots = plotsAround(town, land, random);
  const gates = draft.zone.landmarks.filter(({ id }) => id === 'gate');
  const nearestGate = (to: Point): Point => best(gates, (gate) => -distance(gate, to));
  const claim = (score: (plot: Point) => number): Point => plots.splice(plots.indexOf(best(plots, score)), 1)[0]!;
  const claimNearTown = (): Point => claim((plot) => -Math.abs(distance(plot, nearestGate(plot)) - NEAR_TOWN));

  const chosen: [Site, Point][] = [[plan.arrival, claimNearTown()]];
  const lakes = shuffled(random, plan.lakes).map((name, index) => {
    const plot =
      index === 0
        ? claimNearTown()
        : claim((at) => -land.height(at.x, at.y) + Math.min(2, roomFrom(at, builder.lakes) / 25));
    return builder.pourLake(name, plot, plan.islands[index % plan.islands.length]!);
  });
  const havens = (): Point[] => chosen.flatMap(([site, at]) => (site.isHaven ? at : []));
  for (const site of plan.sites) {
    const nearness = (plot: Point): number => -distance(plot, centre) / 150;
    if (site.seeks === 'shore') chosen.push([site, { x: lakes[0]!.x, y: lakes[0]!.y - lakes[0]!.radius + 1 }]);
    else if (site.seeks === 'town') chosen.push([site, claimNearTown()]);
    else if (site.seeks === 'heights') chosen.push([site, claim((at) => land.height(at.x, at.y) + nearness(at))]);
    else if (site.seeks === 'forest') chosen.push([site, claim((at) => land.damp(at.x, at.y) + 2 * nearness(at))]);
    else if (site.seeks === 'solitude') chosen.push([site, claim((at) => roomFrom(at, [centre, ...havens()]))]);
    else chosen.push([site, claim(() => 0)]);
  }
  chosen.push(...plots.map((plot, index): [Site, Point] => [plan.fillers[index % plan.fillers.length]!, plot]));
  const roadEnds = chosen.flatMap(([site, at]) => builder.build(site, at) ?? []);

  for (const lake of lakes.slice(0, RIVERS)) runRiver(draft, land, { x: lake.x, y: lake.y + lake.radius - 2 });
  const [firstRoad = []] = roadEnds.map((end) => buildRoad(draft, land, end, nearestGate(end)));
  const start = draft.zone.landmarks.find(({ id }) => id === ARRIVAL)!;
  connect(draft, land, start, builder.mustBeReached());
  shadeForest(draft);

  const life = stream(seed, `${plan.id} life`);
  plan.firstFoes.forEach((find, index) => {
    const at = firstRoad[Math.floor((firstRoad.length * (index + 1.5)) / (plan.firstFoes.length + 2))];
    if (at) placeFind(draft, life, find, at);
  });
  for (const wilds of plan.wilds) populate(draft, life, wilds, centre);
  return draft.zone;
}

export function hauntsOfWorld({ town, arrival, sites, fillers, islands, wilds }: OpenWorld, name: string): Haunt[] {
  const wild = wilds
    .flatMap(({ finds }) => finds)
    .map((find) => ({
      where: `The wild ${name}${'from' in find && find.from > 0 ? `, ${find.from} tiles or more from the town` : ''}`,
      marks: [markOfFind(find)],
    }));
  return [
    ...wild,
    ...[town, arrival, ...sites, ...fillers].map((site) => hauntOf(`${site.name}, in the ${name}`, site.stamp)),
    hauntOf(`Lake islands, in the ${name}`, ...islands),
  ];
}

/** The first of the highest score. */
function best<T>(things: readonly T[], score: (thing: T) => number): T {
  return things.reduce((leader, thing) => (score(thing) > score(leader) ? thing : leader));
}

function roomFrom(at: Point, others: readonly Point[]): number {
  return Math.min(...others.map((other) => distance(other, at)));
}

function plotsAround(town: Box, land: Landscape, random: Stream): Point[] {
  const plots: Point[] = [];
  for (let y = 36; y < SIZE - PLOT; y += PLOT) {
    for (let x = 36; x < SIZE - PLOT; x += PLOT) {
      const plot = { x: x + between(random, -3, 3), y: y + between(random, -3, 3) };
      if (land.inland(plot.x, plot.y) > 26 && !inBox(grown(town, 15), plot.x, plot.y)) plots.push(plot);
    }
  }
  return shuffled(random, plots);
}

/** Lays the authored parts of a world. */
class Builder {
  readonly lakes: Point[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly land: Landscape,
    private readonly random: Stream,
  ) {}

  foundTown({ town, shuffledLots }: OpenWorld, centre: Point): Box {
    const signs = Array.from(shuffledLots);
    const dealt = shuffled(this.random, signs);
    const key: Key = {
      ...town.stamp.key,
      ...Object.fromEntries(signs.map((sign, at) => [sign, town.stamp.key[dealt[at]!]!])),
    };
    const box = boxAround(town.stamp, centre);
    for (const share of [-0.3, 0, 0.3])
      this.land.clear({ x: Math.round(centre.x + share * box.width), y: centre.y }, 20);
    press(this.draft, { ...town.stamp, key }, box, { mirror: happens(this.random, 0.5) });
    this.draft.zone.havens.push(box);
    this.draft.zone.landmarks.push({ id: town.id, ...centre, name: town.name, radius: box.width >> 1 });
    return box;
  }

  pourLake(name: string, centre: Point, island: Stamp): Point & { radius: number } {
    const radius = between(this.random, 10, 12);
    this.land.pour(centre, radius, {
      x: centre.x + pick(this.random, [-9, 9]),
      y: centre.y + between(this.random, -2, 5),
    });
    press(this.draft, island, boxAround(island, centre));
    this.lakes.push(centre);
    this.draft.zone.landmarks.push({ id: 'lake', ...centre, name, radius: radius + 4 });
    return { ...centre, radius };
  }

  /** Returns where the site's road ends, if it has one. */
  build({ id, name, stamp, hasRoad, isHaven, seeks }: Site, centre: Point): Point | undefined {
    const { landmarks, havens } = this.draft.zone;
    const box = boxAround(stamp, centre);
    const radius = Math.max(stamp.width, stamp.height) / 2 + 2;
    if (seeks !== 'shore') this.land.clear(centre, radius);
    press(this.draft, stamp, box, { mirror: happens(this.random, 0.5) });
    const road = landmarks.findLast((mark) => mark.id === 'road');
    landmarks.push({ id, ...centre, name, radius: Math.ceil(radius) + 1 });
    if (isHaven) havens.push(box);
    return hasRoad ? road : undefined;
  }

  /** A tile beside each prop, creature and drop laid so far. */
  mustBeReached(): Point[] {
    const { props, creatures, drops } = this.draft.zone;
    return [...props, ...creatures, ...drops].flatMap(
      (thing) =>
        DIRECTIONS.map((direction) => ahead(thing, direction)).find(({ x, y }) => this.draft.isPassable(x, y)) ?? [],
    );
  }
}

import { DIRECTIONS, ahead, type Box, type Point } from '../../../../core/grid.ts';
import { between, happens, pick, shuffled, type Stream } from '../../../../core/random.ts';
import type { Draft } from './draft.ts';
import type { Landscape } from './landscape.ts';
import type { Site } from './site.ts';
import { boxAround, press, type Key, type Stamp } from './stamp.ts';

/** Lays the authored parts of a world. */
export class Builder {
  readonly lakes: Point[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly land: Landscape,
    private readonly random: Stream,
  ) {}

  foundTown(town: Site, shuffledLots: string, centre: Point): Box {
    const signs = Array.from(shuffledLots);
    const dealt = shuffled(this.random, signs);
    const key: Key = {
      ...town.stamp.key,
      ...Object.fromEntries(signs.map((sign, at) => [sign, town.stamp.key[dealt[at]!]!])),
    };
    const box = boxAround(town.stamp, centre);
    if (town.prepare) town.prepare(this.land, centre);
    else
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
  build({ id, name, stamp, hasRoad, isHaven, seeks, prepare }: Site, centre: Point): Point | undefined {
    const { landmarks, havens } = this.draft.zone;
    const box = boxAround(stamp, centre);
    const radius = Math.max(stamp.width, stamp.height) / 2 + 2;
    if (prepare) prepare(this.land, centre);
    else if (seeks !== 'shore') this.land.clear(centre, radius);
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

import { distance, type Point } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { between, type Stream } from '../../core/random.ts';
import { NO_SCENERY, groundCode, sceneryCode } from '../terrain/kinds.ts';
import type { Draft } from './draft.ts';
import { roughField, smoothField, type Field } from './noise.ts';
import { boxAround } from './stamp.ts';

const [GRASS, WOODS, SAND, STONE, WATER, DEEP] = ['grass', 'woods', 'sand', 'stone', 'water', 'deep-water'].map(
  groundCode,
) as [number, number, number, number, number, number];
const [PINE, OAK, CRAG, REEDS] = ['pine', 'oak', 'crag', 'reeds'].map(sceneryCode) as [number, number, number, number];

/** How many tiles in a thousand get each kind of scenery. */
export type Sprinkle = Readonly<Record<string, number>>;

/** A table of a thousand scenery codes, to be indexed by a hash. */
function tableOf(sprinkle: Sprinkle): Uint8Array {
  const table = new Uint8Array(1000).fill(NO_SCENERY);
  let at = 0;
  for (const [id, count] of Object.entries(sprinkle)) table.fill(sceneryCode(id), at, (at += count));
  return table;
}

export interface Cover {
  readonly meadow: Sprinkle;
  readonly thicket: Sprinkle;
  readonly heights: Sprinkle;
  readonly beach: Sprinkle;
}

/** The shapes that one seed gives an island. */
export class Landscape {
  readonly height: Field;
  readonly damp: Field;
  /** Small and busy, to roughen edges and make ways wander. */
  readonly grain: Field;
  private readonly veins: Field;
  private readonly salt: number;
  private readonly tables: Record<keyof Cover, Uint8Array>;

  constructor(
    private readonly draft: Draft,
    random: Stream,
    cover: Cover,
  ) {
    this.height = roughField(random, 64);
    this.damp = roughField(random, 34);
    this.grain = smoothField(random, 11);
    this.veins = smoothField(random, 22);
    this.salt = between(random, 0, 1 << 30);
    this.tables = {
      meadow: tableOf(cover.meadow),
      thicket: tableOf(cover.thicket),
      heights: tableOf(cover.heights),
      beach: tableOf(cover.beach),
    };
  }

  /** Roughly how far inland a tile is. The island is a square with round corners. */
  inland(x: number, y: number): number {
    const dx = (x - this.draft.width / 2) * (x - this.draft.width / 2);
    const dy = (y - this.draft.height / 2) * (y - this.draft.height / 2);
    return this.draft.width / 2 - Math.sqrt(Math.sqrt(dx * dx + dy * dy));
  }

  /** Covers the whole zone: sea and beach, then high ground with ridges, forest with trails, and meadow. */
  raise(): void {
    const { draft, tables } = this;
    draft.each({ x: 0, y: 0, width: draft.width, height: draft.height }, (x, y) => {
      const height = this.height(x, y);
      const inland = this.inland(x, y);
      const shore = inland > 24 ? inland : inland + 5 * height + 1.5 * this.grain(x, y);
      const roll = hashPoint(x, y, this.salt) % 1000;
      if (shore < 11.5) draft.paint(x, y, shore < 8 ? DEEP : WATER);
      else if (shore < 14.5) draft.paint(x, y, SAND, tables.beach[roll]);
      else if (height > 0.43) {
        const isRidge = height > 0.5 && Math.abs(this.veins(x, y)) < 0.2 && this.grain(x, y) < 0.45;
        draft.paint(x, y, STONE, isRidge ? CRAG : tables.heights[roll]);
      } else {
        const damp = this.damp(x, y);
        if (damp < 0.13) draft.paint(x, y, GRASS, (damp > -0.06 ? tables.thicket : tables.meadow)[roll]);
        else if (Math.abs(this.veins(x, y)) < 0.13) draft.paint(x, y, GRASS, tables.meadow[roll]);
        else draft.paint(x, y, GRASS, height + roll / 2500 > 0.05 ? PINE : OAK);
      }
    });
  }

  /** Visits the tiles of a rough disc, with each one's distance from the middle as a share of the radius. */
  private blot(centre: Point, radius: number, visit: (x: number, y: number, share: number) => void): void {
    const side = 2 * Math.ceil(radius * 1.4) + 1;
    this.draft.each(boxAround({ width: side, height: side }, centre), (x, y) => {
      const share = distance({ x, y }, centre) / radius + 0.13 * this.grain(x, y) + 0.17 * this.veins(x, y);
      if (share < 1) visit(x, y, share);
    });
  }

  /** Makes room around a place: no trees or crags, and dry land. */
  clear(centre: Point, radius: number): void {
    this.blot(centre, radius, (x, y) => {
      const isHigh = this.draft.groundAt(x, y).id === 'stone';
      const roll = hashPoint(x, y, this.salt) % 1000;
      this.draft.paint(x, y, isHigh ? STONE : GRASS, isHigh ? NO_SCENERY : this.tables.meadow[roll]);
    });
  }

  /** A lake with reeds and beaches, an island in the middle, and a bay on one side. */
  pour(centre: Point, radius: number, bay: Point): void {
    const fill = (x: number, y: number, share: number): void => {
      const isWater = this.draft.groundAt(x, y).footing === 'water';
      const isReedy = !isWater && share > 0.8 && hashPoint(x, y, this.salt) % 9 === 0;
      if (share < 0.88) this.draft.paint(x, y, WATER, isReedy ? REEDS : NO_SCENERY);
      else if (!isWater) this.draft.paint(x, y, this.grain(x + 50, y) > 0.25 ? SAND : GRASS);
    };
    this.blot(centre, radius + 1.5, fill);
    this.blot(bay, radius * 0.7, fill);
    this.clear(centre, 3.4);
  }
}

/** The floor is dark wherever trees stand all round. */
export function shadeForest(draft: Draft): void {
  const { ground, scenery } = draft.zone;
  const isTree = (tile: number): boolean => (scenery[tile] ?? PINE) === PINE || scenery[tile] === OAK;
  for (let tile = 0; tile < ground.length; tile++) {
    if (isTree(tile) && isTree(tile - 1) && isTree(tile + 1) && isTree(tile + draft.width)) ground[tile] = WOODS;
  }
}

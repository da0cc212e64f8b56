import { distance, type Point } from '../../../../core/grid.ts';
import { hashPoint } from '../../../../core/hash.ts';
import { between, type Stream } from '../../../../core/random.ts';
import { NO_SCENERY } from '../terrain/kind.ts';
import type { Country, CountryPlan } from './country.ts';
import type { Draft } from './draft.ts';
import { roughField, smoothField, type Field } from './noise.ts';
import { boxAround } from './stamp.ts';

/** The shapes that one seed gives an open world. Its country says what they are made of. */
export class Landscape {
  readonly height: Field;
  readonly damp: Field;
  /** Small and busy, to roughen edges and make ways wander. */
  readonly grain: Field;
  /** Near zero along winding lines, for ridges and trails. */
  readonly veins: Field;
  readonly country: Country;
  private readonly salt: number;

  constructor(
    readonly draft: Draft,
    random: Stream,
    plan: CountryPlan,
  ) {
    this.height = roughField(random, 64);
    this.damp = roughField(random, 34);
    this.grain = smoothField(random, 11);
    this.veins = smoothField(random, 22);
    this.salt = between(random, 0, 1 << 30);
    this.country = plan(this, random);
    draft.gait = this.country.gait ?? draft.gait;
  }

  /** Roughly how far inland a tile is. The island is a square with round corners. */
  inland(x: number, y: number): number {
    const dx = (x - this.draft.width / 2) * (x - this.draft.width / 2);
    const dy = (y - this.draft.height / 2) * (y - this.draft.height / 2);
    return this.draft.width / 2 - Math.sqrt(Math.sqrt(dx * dx + dy * dy));
  }

  /** A tile's own number below 1000. */
  roll(x: number, y: number): number {
    return hashPoint(x, y, this.salt) % 1000;
  }

  isIn(region: string, { x, y }: Point): boolean {
    return this.country.regionAt?.(x, y) === region;
  }

  /** Covers the whole zone. */
  raise(): void {
    const { draft, country } = this;
    draft.each({ x: 0, y: 0, width: draft.width, height: draft.height }, (x, y) =>
      country.paint(x, y, this.roll(x, y)),
    );
  }

  /** Visits the tiles of a rough disc, with each one's distance from the middle as a share of the radius. */
  blot(centre: Point, radius: number, visit: (x: number, y: number, share: number) => void): void {
    const side = 2 * Math.ceil(radius * 1.4) + 1;
    this.draft.each(boxAround({ width: side, height: side }, centre), (x, y) => {
      const share = distance({ x, y }, centre) / radius + 0.13 * this.grain(x, y) + 0.17 * this.veins(x, y);
      if (share < 1) visit(x, y, share);
    });
  }

  /** Makes room around a place. */
  clear(centre: Point, radius: number): void {
    this.blot(centre, radius, (x, y) => this.country.clear(x, y, this.roll(x, y)));
  }

  /** A lake with reeds and beaches, an island in the middle, and a bay on one side. */
  pour(centre: Point, radius: number, bay: Point): void {
    const { water, reeds, banks } = this.country.waters;
    const fill = (x: number, y: number, share: number): void => {
      const isWater = this.draft.groundAt(x, y).footing === 'water';
      const isReedy = !isWater && share > 0.8 && hashPoint(x, y, this.salt) % 9 === 0;
      if (share < 0.88) this.draft.paint(x, y, water, isReedy ? reeds : NO_SCENERY);
      else if (!isWater) this.draft.paint(x, y, banks[this.grain(x + 50, y) > 0.25 ? 1 : 0]);
    };
    this.blot(centre, radius + 1.5, fill);
    this.blot(bay, radius * 0.7, fill);
    this.clear(centre, 3.4);
  }
}

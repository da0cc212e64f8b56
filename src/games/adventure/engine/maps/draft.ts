import { inBounds, type Box, type Point, type Size } from '../../../../core/grid.ts';
import { flood } from '../../../../core/path.ts';
import type { Content } from '../content/content.ts';
import { hatch } from '../creatures/life.ts';
import type { Stack } from '../state/stack.ts';
import { FIRST_ZONE_ID } from '../state/units.ts';
import type { Prop, Zone } from '../state/zone.ts';
import { legendOf } from '../terrain/codes.ts';
import { bears, type Gait } from '../terrain/footing.ts';
import { NO_SCENERY, type Ground, type Scenery } from '../terrain/kind.ts';

/** A zone while it is being generated. */
export class Draft implements Size {
  readonly zone: Zone;
  /** 1 for each tile that was laid on purpose, which later passes must leave alone. */
  readonly kept: Uint8Array;
  /** How heroes get about here. */
  gait: Gait = 'wades';

  constructor(
    readonly content: Content,
    id: string,
    readonly width: number,
    readonly height: number,
  ) {
    this.kept = new Uint8Array(width * height);
    this.zone = {
      id,
      width,
      height,
      ground: new Uint8Array(width * height),
      scenery: new Uint8Array(width * height),
      legend: legendOf(content),
      revision: 0,
      danger: 0,
      seen: {},
      nextId: FIRST_ZONE_ID,
      creatures: [],
      props: [],
      drops: [],
      effects: [],
      bouts: [],
      aside: [],
      rooms: [],
      houses: [],
      landmarks: [],
      havens: [],
      changes: [],
      fallen: [],
    };
  }

  groundAt(x: number, y: number): Ground {
    return this.content.grounds.all[this.zone.ground[y * this.width + x] ?? 0]!;
  }

  sceneryAt(x: number, y: number): Scenery {
    return this.content.scenery.all[this.zone.scenery[y * this.width + x] ?? 0]!;
  }

  isKept(x: number, y: number): boolean {
    return this.kept[y * this.width + x] === 1;
  }

  isPassable(x: number, y: number): boolean {
    return bears(this.gait, this.groundAt(x, y), this.sceneryAt(x, y));
  }

  /** Sets a tile, unless it is kept or beyond the edge. */
  paint(x: number, y: number, ground: string, scenery = NO_SCENERY): void {
    if (!inBounds(this, x, y) || this.isKept(x, y)) return;
    this.setGround(x, y, ground);
    this.setScenery(x, y, scenery);
  }

  /** Changes one layer of a tile, even if it is kept. */
  setGround(x: number, y: number, id: string): void {
    this.zone.ground[y * this.width + x] = this.content.grounds.indexOf(id);
  }

  setScenery(x: number, y: number, id: string): void {
    this.zone.scenery[y * this.width + x] = this.content.scenery.indexOf(id);
  }

  /** Sets a tile whatever was there, and keeps it. */
  lay(x: number, y: number, ground: string, scenery = NO_SCENERY): void {
    this.kept[y * this.width + x] = 0;
    this.paint(x, y, ground, scenery);
    this.kept[y * this.width + x] = 1;
  }

  /** Visits each tile of a box that is inside the zone. */
  each(box: Box, visit: (x: number, y: number) => void): void {
    for (let y = Math.max(0, box.y); y < Math.min(this.height, box.y + box.height); y++) {
      for (let x = Math.max(0, box.x); x < Math.min(this.width, box.x + box.width); x++) visit(x, y);
    }
  }

  /** 1 for each tile that a hero can get to, given the keys to every door. */
  reachableFrom(start: Point): Uint8Array {
    return flood(this, start, (x, y) => this.isPassable(x, y));
  }

  addCreature(breed: string, at: Point, elite = false): void {
    this.zone.creatures.push(hatch(this.content.breeds.get(breed), this.zone.nextId++, at, elite));
    this.kept[at.y * this.width + at.x] = 1;
  }

  addProp(prop: Omit<Prop, 'id' | 'x' | 'y'>, { x, y }: Point): void {
    this.zone.props.push({ id: this.zone.nextId++, ...prop, x, y });
    this.kept[y * this.width + x] = 1;
  }

  addDrop(stack: Stack, { x, y }: Point): void {
    this.zone.drops.push({
      id: this.zone.nextId++,
      x,
      y,
      stack: { ...stack },
      landsAt: 0,
      leftBy: undefined,
      owner: undefined,
    });
    this.kept[y * this.width + x] = 1;
  }
}

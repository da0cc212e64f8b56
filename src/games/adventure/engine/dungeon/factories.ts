// The five factories that rooms are furnished by. Each knows one kind of thing, and nothing of rooms' rules.
import type { Price } from '../../../../core/game.ts';
import { grown, type Box, type Point } from '../../../../core/grid.ts';
import { happens, pick, type Stream } from '../../../../core/random.ts';
import { layArena, rimOf } from '../bosses/arena.ts';
import type { Draft } from '../maps/draft.ts';
import { press, type Stamp } from '../maps/stamp.ts';
import type { Prop } from '../state/zone.ts';
import type { FloorPlan } from './floor-plan.ts';
import { drawPack, packSizeAt } from './packs.ts';
import { CRACK, DOOR, SLOT_MACHINE, STAIRS, WARE } from './rooms.ts';

export interface NpcFactory {
  /** The breeds of a main room. */
  pack(random: Stream): string[];
  place(breed: string, at: Point): void;
}

export interface CollectibleFactory {
  rewards(random: Stream): readonly Price[];
  stock(random: Stream, spots: readonly Point[]): void;
  chest(kind: keyof FloorPlan['chests'], at: Point): void;
  slotMachine(at: Point): void;
  curio(kind: string, at: Point): void;
}

export interface TerrainFactory {
  /** One of the theme's layouts, mirrored or not. None comes twice on a floor. */
  layout(random: Stream): string[];
  /** Dresses a layout in the theme. */
  lay(rows: readonly string[], corner: Point): void;
  arena(plan: Stamp, corner: Point): void;
  halo(at: Point): void;
}

export interface ObstacleFactory {
  /** Along the edge of a box. */
  walls(box: Box): void;
  gap(at: Point): void;
  /** `leadsTo` is the kind of room behind it, which its arch shows. */
  door(at: Point, leadsTo: string): void;
  crack(at: Point): void;
}

export interface StairFactory {
  wayOut(at: Point): void;
}

export interface Factories {
  readonly npcs: NpcFactory;
  readonly collectibles: CollectibleFactory;
  readonly terrain: TerrainFactory;
  readonly obstacles: ObstacleFactory;
  readonly stairs: StairFactory;
}

/** What a beaten boss leaves: stairs down, or on the last floor a ladder out. */
export function wayOn({ stairs, wayOut }: FloorPlan): Pick<Prop, 'kind' | 'holds'> | undefined {
  if (stairs !== undefined) return { kind: STAIRS, holds: stairs };
  return wayOut === undefined ? undefined : { kind: 'ladder', holds: wayOut };
}

function npcFactory(draft: Draft, { theme, depth, pack = packSizeAt(depth) }: FloorPlan): NpcFactory {
  return {
    pack: (random) => drawPack(random, theme, pack),
    place: (breed, at) => draft.addCreature(breed, at),
  };
}

function collectibleFactory(draft: Draft, plan: FloorPlan): CollectibleFactory {
  return {
    rewards: (random) => plan.rewards(random),
    stock(random, spots) {
      for (const [index, { item, count, price }] of plan.stock(random).slice(0, spots.length).entries())
        draft.addProp({ kind: WARE, holds: item, count, price }, spots[index]!);
    },
    chest: (kind, at) => draft.addProp({ kind: 'chest', holds: plan.chests[kind] }, at),
    slotMachine: (at) => draft.addProp({ kind: SLOT_MACHINE, uses: 0 }, at),
    curio: (kind, at) => draft.addProp({ kind }, at),
  };
}

function terrainFactory(draft: Draft, { theme, boss }: FloorPlan): TerrainFactory {
  const key = {
    ...theme.dressing,
    '.': {},
    r: {},
    '#': { scenery: theme.wall },
    p: { prop: { kind: 'pot', holds: 'pot' } },
  };
  const used = new Set<readonly string[]>();
  return {
    layout(random) {
      const { own, shared } = theme.layouts;
      const fresh = own.filter((each) => !used.has(each));
      const isOwn = fresh.length > 0 && happens(random, 0.5);
      const rows = pick(random, isOwn ? fresh : shared.filter((each) => !used.has(each)));
      used.add(rows);
      const [across, down] = [happens(random, 0.5), happens(random, 0.5)];
      return (down ? rows.toReversed() : rows).map((row) => (across ? Array.from(row).reverse().join('') : row));
    },
    lay: (rows, corner) =>
      press(draft, { rows, key, ground: theme.floor, width: rows[0]!.length, height: rows.length }, corner),
    arena: (plan, corner) => void layArena(draft, boss, plan, corner, theme),
    halo: (at) => draft.addProp({ kind: 'halo' }, at),
  };
}

function obstacleFactory(draft: Draft, { theme }: FloorPlan): ObstacleFactory {
  const [floor, wall] = [theme.floor, theme.wall];
  return {
    walls(box) {
      for (const { x, y } of rimOf(draft, grown(box, -1))) draft.lay(x, y, floor, wall);
    },
    gap: ({ x, y }) => draft.lay(x, y, floor),
    door(at, leadsTo) {
      this.gap(at);
      draft.addProp({ kind: DOOR, open: true, holds: leadsTo }, at);
    },
    crack: (at) => draft.addProp({ kind: CRACK }, at),
  };
}

function stairFactory(draft: Draft, { wayOut }: FloorPlan): StairFactory {
  return {
    wayOut(at) {
      if (wayOut !== undefined) draft.addProp({ kind: 'ladder', holds: wayOut }, at);
    },
  };
}

export function factoriesFor(draft: Draft, plan: FloorPlan): Factories {
  return {
    npcs: npcFactory(draft, plan),
    collectibles: collectibleFactory(draft, plan),
    terrain: terrainFactory(draft, plan),
    obstacles: obstacleFactory(draft, plan),
    stairs: stairFactory(draft, plan),
  };
}

import { CLOCKWISE, STEPS, ahead, grown, type Box, type Point } from '../../../../core/grid.ts';
import type { Stream } from '../../../../core/random.ts';
import { middleOf } from '../bosses/arena.ts';
import { rowsOf, type Stamp } from '../maps/stamp.ts';
import type { Room, RoomKind } from '../state/room.ts';
import type { Factories } from './factories.ts';
import type { RareRoom } from './floor-plan.ts';
import { doorwayOf } from './rooms.ts';

/** The antechamber of a boss is this many tiles deep, with its walls. */
export const ANTECHAMBER = 5;

/** The rooms without a fight. In their maps, `r` marks where their things go, in reading order. */
const HALLS = {
  start: `
    ~~~.......~~~
    ~~..i...i..~~
    ~..r.....r..~
    .............
    ......r......
    .............
    ~...........~
    ~~.o.....o.~~
    ~~~.......~~~`,
  shop: `
    op.i.....i.po
    p.......r...p
    .............
    ...r..r..r...
    .............
    .............
    ...r..r..r...
    i...........i
    o...........o`,
  gamble: `
    ~~.........~~
    ~.i.......i.~
    .............
    .....i.i.....
    ......r......
    .............
    .............
    ~.i.......i.~
    ~~.........~~`,
  treasure: `
    ~~~~~~=~~~~~~
    ~~~~~~=~~~~~~
    ~~~i.....i~~~
    ~~~.......~~~
    ===...r...===
    ~~~.......~~~
    ~~~i.....i~~~
    ~~~~~~=~~~~~~
    ~~~~~~=~~~~~~`,
  secret: `
    ###p.....p###
    ##p.......p##
    #i.........i#
    .............
    ......r......
    .............
    #i.........i#
    ##p.......p##
    ###p.....p###`,
} as const;

/** What the level factory has settled about a room. */
export interface Outline extends Pick<Room, 'id' | 'kind' | 'cell' | 'box' | 'doors'> {
  /** The kind of room behind each door. */
  readonly neighbours: readonly RoomKind[];
  /** Drawn from the room's id, which so decides its creatures and items. */
  readonly random: Stream;
  /** For a rare room: which it is. */
  readonly rare?: RareRoom;
}

/** Makes each kind of room, from what the other factories supply. */
export class RoomFactory {
  constructor(private readonly factories: Factories) {}

  create(outline: Outline, arena: Stamp): Room {
    const { npcs, collectibles, terrain, stairs } = this.factories;
    const { kind, random, rare } = outline;
    if (kind === 'main') return this.createMain(outline);
    if (kind === 'boss') return this.createBoss(outline, arena);
    const rows = kind === 'rare' ? rare!.rows : rowsOf(HALLS[kind]);
    const [first, ...others] = this.floor(outline, rows) as [Point, ...Point[]];
    if (kind === 'start') {
      stairs.wayOut(first);
      npcs.place('doorkeeper', others[0]!);
      terrain.halo(others[1]!);
    } else if (kind === 'shop') {
      npcs.place('pedlar', first);
      collectibles.stock(random, others);
    } else if (kind === 'gamble') collectibles.slotMachine(first);
    else if (kind === 'rare') collectibles.curio(rare!.prop, first);
    else collectibles.chest(kind, first);
    return { ...this.enclose(outline), isCompleted: true };
  }

  private createMain(outline: Outline): Room {
    const { npcs, collectibles, terrain } = this.factories;
    const { random } = outline;
    const spots = this.floor(outline, terrain.layout(random));
    const rewards = collectibles.rewards(random).slice(0, spots.length);
    const items = rewards.map(({ item, count }, index) => ({ item, count, ...spots[index]! }));
    return { ...this.enclose(outline), creatures: npcs.pack(random), items };
  }

  /** An arena, with an antechamber in which a guard gives the hint and a halo waits. */
  private createBoss(outline: Outline, arena: Stamp): Room {
    const { npcs, terrain, obstacles } = this.factories;
    const { side } = outline.doors[0]!;
    terrain.arena(arena, grown(outline.box, -1));
    const middle = ahead(doorwayOf(outline.box, side), side, (ANTECHAMBER + 1) / 2);
    const [width, height] = STEPS[side].x === 0 ? [ANTECHAMBER + 2, ANTECHAMBER] : [ANTECHAMBER, ANTECHAMBER + 2];
    const hall: Box = { x: middle.x - (width >> 1), y: middle.y - (height >> 1), width, height };
    terrain.lay(Array<string>(height).fill('.'.repeat(width)), hall);
    obstacles.walls(hall);
    for (const far of [-2, 2]) obstacles.gap(ahead(middle, side, far));
    for (const far of [-1, 1])
      for (const aside of [-2, 2]) terrain.lay(['i'], ahead(ahead(middle, side, far), CLOCKWISE[side], aside));
    terrain.halo(middleOf(hall));
    npcs.place('warden', ahead(middle, CLOCKWISE[side], 2));
    return this.enclose(outline);
  }

  /** Lays a room's floor, and returns the tiles that its map marks. */
  private floor({ box }: Outline, rows: readonly string[]): Point[] {
    const corner = grown(box, -1);
    this.factories.terrain.lay(rows, corner);
    return rows.flatMap((row, y) =>
      Array.from(row).flatMap((sign, x) => (sign === 'r' ? { x: corner.x + x, y: corner.y + y } : [])),
    );
  }

  /** What all rooms share: walls, a door for each connection, and their state. */
  private enclose({ id, kind, cell, box, doors, neighbours }: Outline): Room {
    const { obstacles } = this.factories;
    obstacles.walls(box);
    doors.forEach(({ side }, index) => {
      const at = doorwayOf(box, side);
      // An arena bars its own doorway.
      if (kind === 'boss') obstacles.gap(at);
      else if (neighbours[index] === 'secret') obstacles.crack(at);
      else obstacles.door(at, neighbours[index]!);
    });
    return { id, kind, cell, box, doors, creatures: [], items: [], isFresh: true, isCompleted: false };
  }
}

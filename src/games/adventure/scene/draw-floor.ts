// What a dungeon's floor adds to the picture: hazards, goods, and the minimap of rooms.
import { STEPS, inBox, samePoint, type Box, type Size } from '../../../core/grid.ts';
import { textWidth, type DrawList } from '../../../glyphs/draw-list.ts';
import { BLACK, BLUE, DARK_GREY, GREY, LIGHT_RED, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import { HAZARD_TICKS } from '../engine/dungeon/hazards.ts';
import type { FloorView } from '../engine/view/floor.ts';
import type { AdventureView, PropView } from '../engine/view/view.ts';
import { TOP_BAR } from './hud.ts';
import { drawPrompt } from './plates.ts';
import type { Shot } from './shot.ts';

/** The blow of a hazard, and the goods on show in the hero's room. */
function drawRoom(shot: Shot, { floor, outburst, props, hero }: AdventureView): void {
  if (!floor) return;
  const { list } = shot;
  const burst = outburst && shot.gallery.art.hazards[outburst.id]?.[Number(outburst.age > HAZARD_TICKS / 2)];
  if (burst) for (const { x, y } of outburst.tiles) list.sprite(burst, shot.x(x), shot.y(y));

  const { box } = floor.rooms.find(({ id }) => id === floor.here)!;
  for (const { kind, goods, isSpent, id, x, y } of props.filter((prop) => inBox(box, prop.x, prop.y))) {
    const sign = shot.gallery.art.props[kind]!.sign?.(isSpent);
    if (sign) drawPrompt(list, { middle: shot.x(x) + 9, bottom: shot.y(y - 2), width: shot.size.width }, '', ...sign);
    if (!goods) continue;
    const bob = goods.price === undefined ? 2 * Math.sin(shot.time * 3 + id) - 3 : 0;
    list.sprite(shot.gallery.item(goods.item), shot.x(x), shot.y(y) - 6 + bob);
    if (goods.price === undefined || samePoint(hero, { x, y: y + 1 })) continue;
    const price = String(goods.price);
    const colour = goods.price <= (hero.purse.coin ?? 0) ? YELLOW : LIGHT_RED;
    list.text(price, shot.x(x) + 9 - textWidth(price) / 2, shot.y(y + 1) - 1, colour, { outlined: true });
  }
}

/** The hero's room, if it has gifts or wares. The camera centres it, since cards and buttons lie over the picture's edges. */
function showroomOf({ floor, props }: AdventureView): Box | undefined {
  const box = floor?.rooms.find(({ id }) => id === floor.here)!.box;
  return box && props.some(({ goods, x, y }) => goods && inBox(box, x, y)) ? box : undefined;
}

/** The gift or ware that the hero could take. */
function goodsBefore({ chance, props }: AdventureView): PropView['goods'] {
  return chance ? props.find((prop) => samePoint(prop, chance))?.goods : undefined;
}

const CELL: Size = { width: 15, height: 15 };
const PITCH = 18;
/** The minimap shows this many rooms to each side of the hero's. */
const SPAN = 2;
/** The side of the minimap at its largest, with its frame. */
const ROOM_MAP = (2 * SPAN + 1) * PITCH + 7;

/** Visited rooms are filled and their neighbours hollow. A special room bears its sign. */
function drawRoomMap(list: DrawList, { width }: Size, { rooms, here }: FloorView): Box {
  const centre = rooms.find(({ id }) => id === here)!.cell;
  const [columns, rows] = (['x', 'y'] as const).map((axis) => {
    const all = rooms.map(({ cell }) => cell[axis]);
    const last = Math.min(Math.max(...all), Math.max(centre[axis] + SPAN, Math.min(...all) + 2 * SPAN));
    return { first: Math.max(Math.min(...all), last - 2 * SPAN), last };
  }) as [Range, Range];
  const [across, down] = [columns, rows].map(({ first, last }) => (last - first + 1) * PITCH + 5) as [number, number];
  const [left, top] = [width - across - 4, TOP_BAR + 4];
  list.fill(left - 1, top - 1, across + 2, down + 2, DARK_GREY);
  list.fill(left, top, across, down, BLACK);
  list.clip(left, top, across, down);
  for (const { id, kind, cell, doors, isFresh, hasRewards } of rooms) {
    const [x, y] = [left + 4 + (cell.x - columns.first) * PITCH, top + 4 + (cell.y - rows.first) * PITCH];
    for (const { side } of doors) list.fill(x + 6 + 9 * STEPS[side].x, y + 6 + 9 * STEPS[side].y, 3, 3, GREY);
    const edge = id === here ? 2 : 1;
    list.fill(x, y, CELL.width, CELL.height, id === here ? WHITE : isFresh ? DARK_GREY : GREY);
    list.fill(x + edge, y + edge, CELL.width - 2 * edge, CELL.height - 2 * edge, isFresh ? BLACK : BLUE);
    const [glyph, colour] = ROOM_SIGNS[kind] ?? [hasRewards ? '•' : '', YELLOW];
    list.text(glyph, x + 4, y, colour);
  }
  list.unclip();
  return { x: left, y: top, width: across, height: down };
}

interface Range {
  readonly first: number;
  readonly last: number;
}

/** The sign of each kind of room, on the map of a floor. */
export const ROOM_SIGNS: Readonly<Record<string, readonly [glyph: string, colour: number]>> = {
  start: ['⌂', 15],
  boss: ['☻', 12],
  shop: ['$', 10],
  gamble: ['7', 13],
  treasure: ['♦', 14],
  secret: ['?', 11],
  rare: ['!', 15],
};

/** A chapter with floors of rooms brings this among its looks, which keeps it out of the page's first script. */
export const FLOOR_LOOK = { drawRoom, showroomOf, goodsBefore, drawRoomMap, mapSize: ROOM_MAP };

import { DIRECTIONS, ahead, samePoint, type Box, type Point, type Size } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import * as ink from '../../../glyphs/palette.ts';
import { cellAt, lairOf, stockAt } from '../rules/party/map.ts';
import type { PartyView } from '../rules/party/state.ts';
import { centre, outline, stand, tile } from './brushes.ts';
import { CROWN, heroLook, monsterLook } from './figures.ts';
import { LAND_LOOKS, type LandLook } from './lands.ts';
import type { Playback } from './playback.ts';
import { ARROWS, BONE, STALL, TUFT } from './props.ts';
import { sliding } from './troupe.ts';

const VISITED = ink.swap({ 12: 9, 14: 7, 10: 7 });

export function mapCells(size: number): Point[] {
  return Array.from({ length: size * size }, (_, index) => ({ x: index % size, y: Math.floor(index / size) }));
}

export function mapBox(stage: Size, size: number, { x, y }: Point): Box {
  const [left, right] = [Math.floor((x * stage.width) / size), Math.floor(((x + 1) * stage.width) / size)];
  const [top, bottom] = [Math.floor((y * stage.height) / size), Math.floor(((y + 1) * stage.height) / size)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function drawCell(list: DrawList, view: PartyView, land: LandLook, cell: Point, box: Box): void {
  const kind = cellAt(view, cell);
  const spot = (salt: number, room: number): number => hashPoint(cell.x, cell.y, salt) % Math.max(1, room);
  if (kind === 'inaccessible') {
    tile(list, box, land.wilds);
    list.clip(box.x, box.y, box.width - 1, box.height - 1);
    for (let y = 15, row = 0; y < box.height + 8; y += 10, row++) {
      for (let x = 8 - (row % 2) * 7; x < box.width + 4; x += 15) {
        stand(list, land.barrier, { x: box.x + x, y: box.y + y + spot(x + y, 3) }, land.ramp);
      }
    }
    list.unclip();
  } else if (kind === 'market') {
    tile(list, box, ink.DARK_GREY, stockAt(view, cell) ? '░' : '▒');
    centre(list, STALL, box, stockAt(view, cell) ? VISITED : ink.UNCHANGED);
  } else if (view.lair && samePoint(view.lair, cell)) {
    const { sprite, ramp } = monsterLook(lairOf(view).boss);
    tile(list, box, ink.RED);
    outline(list, { ...box, width: box.width - 1, height: box.height - 1 }, ink.LIGHT_RED);
    stand(list, BONE, { x: box.x + 6, y: box.y + box.height - 3 });
    centre(list, sprite, box, ramp);
    stand(list, CROWN, { x: box.x + box.width - 9, y: box.y + 12 });
  } else {
    tile(list, box, land.ground);
    for (const salt of [0, 2]) {
      list.sprite(TUFT, box.x + spot(salt, box.width - 10), box.y + spot(salt + 1, box.height - 8), land.ramp);
    }
  }
}

export function paintMap(list: DrawList, stage: Size, view: PartyView, playback: Playback): void {
  const land = LAND_LOOKS[lairOf(view).id]!;
  const boxOf = (cell: Point): Box => mapBox(stage, view.size, cell);
  const inner = (box: Box): Box => ({ ...box, width: box.width - 1, height: box.height - 1 });
  for (const cell of mapCells(view.size)) drawCell(list, view, land, cell, boxOf(cell));

  for (const direction of DIRECTIONS) {
    const next = ahead(view.at, direction);
    if (cellAt(view, next) === 'inaccessible') continue;
    const box = inner(boxOf(next));
    const plate = { x: box.x + 1, y: box.y + 1, width: 14, height: 14 };
    outline(list, box, ink.LIGHT_CYAN);
    if (box.width < 40) continue;
    list.fill(plate.x, plate.y, plate.width, plate.height, ink.CYAN);
    centre(list, ARROWS[direction], plate);
  }

  const here = boxOf(view.at);
  outline(list, inner(here), ink.YELLOW, 2);
  const footAt = (cell: Point): Point => {
    const { x, y, width, height } = boxOf(cell);
    return { x: x + Math.floor(width / 2), y: y + height - 2 };
  };
  const foot = sliding(playback, 0, footAt(view.at), footAt);
  const gap = Math.floor(here.width / 3.4);
  for (const hero of view.heroes.toSorted((a, b) => Number(a.id === view.active) - Number(b.id === view.active))) {
    const { sprite, ramp } = heroLook(hero);
    const breath = playback.isStill ? 0 : Math.floor(playback.time * 1.6 + hero.id * 0.37) % 2;
    stand(list, sprite, { x: foot.x + (hero.id - (view.heroes.length - 1) / 2) * gap, y: foot.y - breath }, ramp);
  }
}

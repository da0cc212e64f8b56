import { DIRECTIONS, ahead, type Box, type Point, type Size } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import * as ink from '../../../glyphs/palette.ts';
import { cellAt, isLair, isTrodden, lairOf, mapCells, siteAt, stallAt } from '../rules/party/map.ts';
import type { PartyView } from '../rules/party/state.ts';
import { centre, outline, stand, tile } from './brushes.ts';
import { heroLook } from './figures.ts';
import { LAND_LOOKS, type LandLook } from './lands.ts';
import type { Playback } from './playback.ts';
import { ARROWS } from './props.ts';
import { LAIR, siteSprite } from './sites.ts';
import { sliding } from './troupe.ts';

export function mapBox(stage: Size, size: number, { x, y }: Point): Box {
  const [left, right] = [Math.floor((x * stage.width) / size), Math.floor(((x + 1) * stage.width) / size)];
  const [top, bottom] = [Math.floor((y * stage.height) / size), Math.floor(((y + 1) * stage.height) / size)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function drawCell(list: DrawList, view: PartyView, land: LandLook, cell: Point, box: Box): void {
  const kind = cellAt(view, cell);
  const spot = (salt: number, room: number): number => hashPoint(cell.x, cell.y, salt) % Math.max(1, room);
  const site = kind === 'market' ? stallAt(view, cell) : siteAt(view, cell);
  if (isLair(view, cell)) {
    tile(list, box, ink.RED);
    outline(list, { ...box, width: box.width - 1, height: box.height - 1 }, ink.LIGHT_RED);
    centre(list, LAIR, box);
  } else if (kind === 'fog') {
    list.fill(box.x, box.y, box.width, box.height, ink.BLACK);
    list.fill(box.x, box.y, box.width, box.height, land.fog, '░');
    if (spot(4, 3) === 0) list.text('≈', box.x + spot(0, box.width - 9), box.y + spot(1, box.height - 14), land.fog);
  } else if (kind === 'inaccessible') {
    tile(list, box, land.wilds);
    list.clip(box.x, box.y, box.width - 1, box.height - 1);
    for (let y = 15, row = 0; y < box.height + 8; y += 10, row++) {
      for (let x = 8 - (row % 2) * 7; x < box.width + 4; x += 15) {
        stand(list, land.barrier, { x: box.x + x, y: box.y + y + spot(x + y, 3) });
      }
    }
    list.unclip();
  } else if (kind === 'rough') {
    tile(list, box, land.rough.colour, '░');
    centre(list, land.rough.sprite, box);
  } else if (site) {
    tile(list, box, kind === 'market' ? ink.BLUE : land.ground);
    centre(list, siteSprite(site), box);
  } else if (isTrodden(view, cell) && !view.isExpedition) {
    tile(list, box, land.ground, '░');
    const [x, y] = [box.x + (box.width >> 1), box.y + (box.height >> 1)];
    for (const [across, down] of [
      [-5, 1],
      [1, -4],
    ] as const)
      list.fill(x + across, y + down, 3, 4, ink.GREY);
  } else {
    tile(list, box, land.ground);
    for (const salt of [0, 2]) {
      list.sprite(land.litter, box.x + spot(salt, box.width - 12), box.y + 2 + spot(salt + 1, box.height - 14));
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
    if (box.width < 40 || siteAt(view, next)) continue;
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

import { DIRECTIONS, ahead, samePoint, type Box, type Point, type Size } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import * as ink from '../../../glyphs/palette.ts';
import type { Sprite } from '../../../glyphs/sprite.ts';
import { isStanding, maxHp } from '../rules/hero.ts';
import { activeHero, threatTo, type Preview } from '../rules/state.ts';
import { HOME_ROW, heroAt, monsterAt, terrainAt, whyNotEnter } from '../rules/valor/board.ts';
import { SIZE, type Terrain, type ValorMonster, type ValorView } from '../rules/valor/state.ts';
import { centre, outline, stand, tile } from './brushes.ts';
import { heroLook, monsterLook } from './figures.ts';
import type { Playback } from './playback.ts';
import * as props from './props.ts';
import { drawTroupe, sliding, type Actor } from './troupe.ts';

/** What the player is about to do. */
export interface Highlights {
  /** The monster that is aimed at. */
  readonly target?: number;
  /** The blow to mark on a health bar. It may be at another monster, which the mouse points at. */
  readonly preview?: Preview;
  /** Cells to choose among, which take the place of the arrows. */
  readonly cells?: readonly Point[];
  readonly cell?: Point;
}

export const GROUNDS: Readonly<Record<Terrain, { readonly colour: number; readonly prop?: Sprite }>> = {
  plain: { colour: ink.GREEN },
  bush: { colour: ink.GREEN, prop: props.BUSH },
  cave: { colour: ink.DARK_GREY, prop: props.CAVE },
  koulou: { colour: ink.BROWN, prop: props.KOULOU },
  obstacle: { colour: ink.GREEN, prop: props.PALISADE },
  wall: { colour: ink.DARK_GREY },
  nexus: { colour: ink.BLUE },
};

export const CELLS: readonly Point[] = Array.from({ length: SIZE * SIZE }, (_, index) => ({
  x: index % SIZE,
  y: Math.floor(index / SIZE),
}));

/** A wall is half as wide as a cell. */
export function cellBox(board: Size, { x, y }: Point): Box {
  const across = (column: number): number => Math.floor(((2 * column - Math.floor(column / 3)) * board.width) / 14);
  const down = (row: number): number => Math.floor((row * board.height) / SIZE);
  return { x: across(x), y: down(y), width: across(x + 1) - across(x), height: down(y + 1) - down(y) };
}

function drawWall(list: DrawList, { x, y, width, height }: Box, row: number, flicker: number): void {
  list.fill(x, y, width, height, ink.BLACK);
  list.clip(x, y, width - 1, height);
  for (let top = y - (y % 6); top < y + height; top += 6) {
    for (let left = x - ((top / 6) % 2) * 6; left < x + width; left += 13) {
      list.fill(left, top, 12, 5, ink.DARK_GREY);
      if (hashPoint(left, top) % 4 === 0) list.fill(left + 1, top, 8, 1, ink.GREY);
    }
  }
  list.fill(x + width - 4, y, 3, height, ink.BLACK, '▒');
  list.unclip();
  if (row % 3 === 2) centre(list, props.TORCH[(flicker + row + x) % 2]!, { x, y, width: width - 2, height });
}

function drawGround(list: DrawList, view: ValorView, cell: Point, box: Box): void {
  const terrain = terrainAt(view, cell);
  const { colour, prop } = GROUNDS[terrain];
  const isTaken = heroAt(view, cell) ?? monsterAt(view, cell);
  tile(list, box, cell.y === 0 ? ink.RED : colour, terrain === 'plain' || terrain === 'obstacle' ? '░' : '▒');
  if (terrain === 'plain') {
    for (const salt of [0, 1]) {
      const spot = hashPoint(cell.x, cell.y, salt);
      list.sprite(props.TUFT, box.x + (spot % (box.width - 10)), box.y + ((spot >>> 8) % (box.height - 8)));
    }
  } else if (terrain === 'nexus' && !isTaken) {
    const home = cell.x % 3 === 0 ? props.BLUE_CRYSTAL : props.STALL;
    centre(list, cell.y === HOME_ROW ? home : props.RED_CRYSTAL, { ...box, height: box.height - 9 });
  } else if (prop && !isTaken) {
    centre(list, prop, box);
  } else if (prop) {
    // The ground peeps out on both sides of whoever stands on it.
    list.clip(box.x, box.y, box.width - 1, box.height - 1);
    for (const x of [box.x, box.x + box.width]) stand(list, prop, { x, y: box.y + box.height + 2 });
    list.unclip();
  }
}

/** The way is shown at the edge of the cell, so that the ground, and anyone on it, stays in sight. */
function drawMarks(list: DrawList, board: Size, view: ValorView, { target, cells, cell }: Highlights): void {
  const frame = (at: Point, colour: number, weight: number): Box => {
    const box = cellBox(board, at);
    outline(list, { ...box, width: box.width - 1, height: box.height - 1 }, colour, weight);
    return box;
  };
  const { at } = activeHero(view);
  for (const direction of cells ? [] : DIRECTIONS) {
    const next = ahead(at, direction);
    if (whyNotEnter(view, next) !== undefined || monsterAt(view, next)) continue;
    // From one cell of the home Nexus, the other is the shop.
    if (at.y === HOME_ROW && next.y === HOME_ROW) continue;
    const box = frame(next, ink.LIGHT_CYAN, 1);
    const isBare = terrainAt(view, next) === 'plain';
    const plate = isBare
      ? { x: box.x + 3, y: box.y + 3, width: box.width - 7, height: box.height - 7 }
      : { x: box.x + 1, y: box.y + 1, width: 15, height: 15 };
    list.fill(plate.x, plate.y, plate.width, plate.height, ink.CYAN);
    centre(list, props.ARROWS[direction], plate, ink.UNCHANGED, isBare && plate.height >= 26 ? 2 : 1);
  }
  for (const choice of cells ?? []) frame(choice, ink.LIGHT_CYAN, 2);
  frame(at, ink.YELLOW, 2);
  for (const monster of view.monsters.filter(({ id }) => view.previews.some((each) => each.target === id))) {
    const isAimedAt = monster.id === target;
    const isShared = samePoint(monster.at, at);
    const box = cellBox(board, monster.at);
    if (isAimedAt && !isShared) tile(list, box, ink.RED);
    if (!isShared) frame(monster.at, ink.LIGHT_RED, isAimedAt ? 2 : 1);
  }
  if (cell) frame(cell, ink.WHITE, 2);
}

function castOf(
  board: Size,
  view: ValorView,
  playback: Playback,
  gone: readonly ValorMonster[],
  preview?: Preview,
): Actor[] {
  const footOf = (id: number, at: Point, side: number): Point => {
    const footAt = (cell: Point): Point => {
      const { x, y, width, height } = cellBox(board, cell);
      return { x: x + Math.floor(width / 2) + Math.round((side * width) / 4), y: y + height - 4 };
    };
    return sliding(playback, id, footAt(at), footAt);
  };
  const monsters = [...view.monsters, ...gone];
  return [
    ...view.heroes.map((hero) => ({
      id: hero.id,
      look: heroLook(hero),
      foot: footOf(hero.id, hero.at, monsterAt(view, hero.at) ? -1 : 0),
      scale: 1,
      hp: hero.hp,
      maxHp: maxHp(hero),
      threat: isStanding(hero) ? threatTo(view, hero) : 0,
    })),
    ...monsters.map((monster) => ({
      id: monster.id,
      look: monsterLook(monster),
      foot: footOf(monster.id, monster.at, heroAt(view, monster.at) ? 1 : -0.7),
      scale: 1,
      hp: monster.hp,
      maxHp: monster.maxHp,
      threat: preview?.target === monster.id ? preview.damage : 0,
    })),
  ];
}

/** `before` is the view before the last command, which still has the monsters that it killed. */
export function paintBoard(
  list: DrawList,
  board: Size,
  {
    view,
    before,
    playback,
    highlights,
  }: { view: ValorView; before: ValorView; playback: Playback; highlights: Highlights },
): void {
  const flicker = playback.isStill ? 0 : Math.floor(playback.time * 3);
  for (const cell of CELLS) {
    if (terrainAt(view, cell) === 'wall') drawWall(list, cellBox(board, cell), cell.y, flicker);
    else drawGround(list, view, cell, cellBox(board, cell));
  }
  if (view.outcome === 'playing' && !view.isResting) drawMarks(list, board, view, highlights);
  const gone = before.monsters.filter(({ id }) => !view.monsters.some((monster) => monster.id === id));
  const fallen = gone.map((monster) => ({ ...monster, hp: 0 }));
  drawTroupe(list, castOf(board, view, playback, fallen, highlights.preview), playback, board.width);
}

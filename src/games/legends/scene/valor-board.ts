import { DIRECTIONS, ahead, includes, samePoint, type Box, type Point, type Size } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import * as ink from '../../../glyphs/palette.ts';
import type { Sprite } from '../../../glyphs/sprite.ts';
import { isStanding } from '../rules/hero.ts';
import { harmTo, threatTo } from '../rules/intents.ts';
import { activeHero } from '../rules/state.ts';
import { whySealed } from '../rules/valor/battlefield.ts';
import { HOME_ROW, heroAt, homeOf, monsterAt, roadOf, terrainAt, whyNotEnter } from '../rules/valor/board.ts';
import { SIZE, type Terrain, type ValorMonster, type ValorView } from '../rules/valor/state.ts';
import { entryOf } from '../rules/valor/waves.ts';
import { centre, dotted, outline, stand, stripes, tile } from './brushes.ts';
import { ERUPTION_SECONDS, erupt } from './effects.ts';
import type { Playback } from './playback.ts';
import * as props from './props.ts';
import { actorOf, drawTroupe, sliding, type Actor } from './troupe.ts';

/** What the player is about to do. */
export interface Highlights {
  /** The monster that is aimed at. */
  readonly target?: number;
  /** The board as the action in question would leave it. Its marks and its damage are shown instead of the present ones. */
  readonly after?: ValorView;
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

/** The colour of open ground on each battlefield, and of its tufts. */
const FLOORS: Readonly<Record<string, readonly [colour: number, tufts: ink.Ramp]>> = {
  'border-meadows': [ink.GREEN, ink.UNCHANGED],
  'briar-vale': [ink.CYAN, ink.swap({ 2: 3 })],
  'the-stockade': [ink.BROWN, ink.swap({ 2: 6 })],
  'hollow-hills': [ink.LIGHT_BLUE, ink.swap({ 2: 9 })],
  'red-summit': [ink.DARK_GREY, ink.swap({ 2: 4 })],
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

function drawGround(list: DrawList, view: ValorView, cell: Point, box: Box, isMarked: boolean): void {
  const terrain = terrainAt(view, cell);
  const { colour, prop } = GROUNDS[terrain];
  const isTaken = heroAt(view, cell) ?? monsterAt(view, cell);
  const [floor, tufts] = FLOORS[view.match]!;
  if (terrain === 'plain' || terrain === 'obstacle') tile(list, box, floor, '░');
  else tile(list, box, cell.y === 0 ? ink.RED : colour);
  if (isMarked) stripes(list, { ...box, width: box.width - 1, height: box.height - 1 });
  if (includes(view.beacons, cell)) {
    outline(list, { ...box, width: box.width - 1, height: box.height - 1 }, ink.YELLOW);
    stand(list, props.BEACON, { x: box.x + (isTaken ? box.width - 9 : box.width >> 1), y: box.y + box.height - 2 });
  } else if (cell.y === 0 && whySealed(view)) {
    for (let x = 3; x < box.width - 2; x += 7) list.fill(box.x + x, box.y, 2, box.height - 1, ink.DARK_GREY);
    list.fill(box.x, box.y + box.height - 6, box.width - 1, 2, ink.GREY);
  } else if (terrain === 'plain') {
    for (const salt of [0, 1]) {
      const spot = hashPoint(cell.x, cell.y, salt);
      list.sprite(props.TUFT, box.x + (spot % (box.width - 10)), box.y + ((spot >>> 8) % (box.height - 8)), tufts);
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
function drawMarks(
  list: DrawList,
  board: Size,
  view: ValorView,
  { target, cells, cell }: Highlights,
  marked: readonly Point[],
): void {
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
    const isBare = terrainAt(view, next) === 'plain' && !includes([...marked, ...view.beacons], next);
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
    if (!isShared) frame(monster.at, ink.LIGHT_RED, isAimedAt ? 2 : 1);
  }
  if (cell) frame(cell, ink.WHITE, 2);
}

/** How many monsters the next wave sends down each lane, at the cells where they will enter. */
function drawWave(list: DrawList, board: Size, view: ValorView): void {
  view.wave.forEach((count, lane) => {
    if (count === 0) return;
    const row = entryOf(view, lane);
    const [left, road] = [cellBox(board, { x: homeOf(lane).x, y: row }), cellBox(board, roadOf(lane, row))];
    const isNow = view.nextWave === view.round;
    if (row > 0 && !monsterAt(view, roadOf(lane, row)))
      stand(list, props.BURROW, { x: road.x + 12, y: road.y + road.height - 1 });
    list.fill(left.x, left.y, 20, 13, isNow ? ink.YELLOW : ink.BLACK);
    list.text(`+${count}`, left.x + 1, left.y - 1, isNow ? ink.BLACK : ink.YELLOW);
  });
}

/** Trails to where the action in question would move monsters, and to where the boss will leap. */
function drawTrails(list: DrawList, board: Size, view: ValorView, after: ValorView): void {
  const middle = (cell: Point): Point => {
    const { x, y, width, height } = cellBox(board, cell);
    return { x: x + (width >> 1), y: y + (height >> 1) };
  };
  const trail = (from: Point, to: Point, colour: number): void => {
    const box = cellBox(board, to);
    dotted(list, middle(from), middle(to), ink.BLACK, 5, 6);
    dotted(list, middle(from), middle(to), colour, 3, 6);
    outline(list, { x: box.x + 2, y: box.y + 2, width: box.width - 5, height: box.height - 5 }, colour);
  };
  for (const { id, at } of view.monsters) {
    const moved = after.monsters.find((monster) => monster.id === id)?.at ?? at;
    const intent = after.intents.find(({ monster }) => monster === id);
    if (!samePoint(at, moved)) trail(at, moved, ink.WHITE);
    if (intent?.action === 'leap') trail(moved, intent.to!, ink.LIGHT_RED);
  }
}

function castOf(
  board: Size,
  view: ValorView,
  playback: Playback,
  gone: readonly ValorMonster[],
  after: ValorView,
): Actor[] {
  const footOf = (id: number, at: Point, side: number): Point => {
    const footAt = (cell: Point): Point => {
      const { x, y, width, height } = cellBox(board, cell);
      return { x: x + Math.floor(width / 2) + Math.round((side * width) / 4), y: y + height - 4 };
    };
    return sliding(playback, id, footAt(at), footAt);
  };
  const lossOf = (monster: ValorMonster): number =>
    monster.hp - (after.monsters.find(({ id }) => id === monster.id)?.hp ?? 0) + harmTo(after, monster);
  return [
    ...view.heroes.map((hero) =>
      actorOf(
        hero,
        footOf(hero.id, hero.at, monsterAt(view, hero.at) ? -1 : 0),
        1,
        isStanding(hero) ? threatTo(after, hero) : 0,
      ),
    ),
    ...[...view.monsters, ...gone].map((monster) =>
      actorOf(
        monster,
        footOf(monster.id, monster.at, heroAt(view, monster.at) ? 1 : monster.isBoss ? -0.2 : -0.6),
        1,
        lossOf(monster),
      ),
    ),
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
  const { after = view } = highlights;
  // The marks of the next round wait until those of the last have gone off.
  const marked = playback.isBusy ? [] : after.intents.flatMap(({ cells = [] }) => cells);
  const isLive = view.outcome === 'playing' && !view.isResting;
  for (const cell of CELLS) {
    if (terrainAt(view, cell) === 'wall') drawWall(list, cellBox(board, cell), cell.y, flicker);
    else drawGround(list, view, cell, cellBox(board, cell), includes(marked, cell));
  }
  if (isLive) drawMarks(list, board, view, highlights, marked);
  if (isLive) drawWave(list, board, view);
  for (const { event, age } of playback.isStill ? [] : playback.of('unleashed')) {
    const cells = age >= 0 && age < ERUPTION_SECONDS ? event.cells : undefined;
    for (const cell of cells ?? []) erupt(list, cellBox(board, cell), event.family, age / ERUPTION_SECONDS);
  }
  if (isLive) drawTrails(list, board, view, after);
  const gone = before.monsters.filter(({ id }) => !view.monsters.some((monster) => monster.id === id));
  const fallen = gone.map((monster) => ({ ...monster, hp: 0 }));
  drawTroupe(list, castOf(board, view, playback, fallen, after), playback, board.width);
}

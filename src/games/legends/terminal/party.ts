import { DIRECTIONS, ahead, samePoint, type Box, type Point } from '../../../core/grid.ts';
import {
  BROWN,
  DARK_GREY,
  GREEN,
  GREY,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  WHITE,
  YELLOW,
} from '../../../glyphs/palette.ts';
import type { Grid } from '../../../kit/terminal/screen/grid.ts';
import { gauge, tinted } from '../../../kit/terminal/screen/text.ts';
import { bearing } from '../../../kit/text/bearing.ts';
import { advisePartyMove } from '../bot/party.ts';
import { ROWS, isStanding, type Row } from '../rules/hero.ts';
import { whyNot } from '../rules/party/legal.ts';
import { cellAt, isLair, isTrodden, lairOf, lairsCleared, mapCells, siteAt } from '../rules/party/map.ts';
import type { Cell, PartyView } from '../rules/party/state.ts';
import type { Family } from '../rules/roster.ts';
import { activeHero } from '../rules/state.ts';
import { partyLesson } from '../text/lessons.ts';
import { PARTY_MANUAL, describeCell, describeRage, nameSite, tipOf } from '../text/party-guide.ts';
import { partyOrders } from '../text/party-orders.ts';
import { legendTurns, letterOf } from './legends.ts';

const WIDTH = 38;

const LANDS: Readonly<Record<Cell | 'lair', readonly [sign: string, colour: number]>> = {
  common: [' " ', GREEN],
  market: ['[$]', YELLOW],
  inaccessible: ['▲▲▲', DARK_GREY],
  rough: ['%%%', BROWN],
  fog: ['░░░', DARK_GREY],
  lair: ['<Ω>', LIGHT_RED],
};

const SITES: Readonly<Record<string, readonly [sign: string, colour: number]>> = {
  shrine: [' π ', LIGHT_CYAN],
  camp: [' ∩ ', WHITE],
  chest: [' ■ ', YELLOW],
  elite: [' & ', LIGHT_RED],
};

function signOf(view: PartyView, cell: Point): readonly [sign: string, colour: number] {
  const [kind, site] = [cellAt(view, cell), siteAt(view, cell)];
  if (isLair(view, cell)) return LANDS.lair;
  if (kind !== 'common') return LANDS[kind];
  if (site) return SITES[site] ?? [' ? ', WHITE];
  return isTrodden(view, cell) ? [' · ', GREY] : LANDS.common;
}

const FIGURES: Readonly<Record<Family, readonly [rows: string, colour: number]>> = {
  dragon: ['/\\_▲▲_/\\|\\ (°°) /|  /VV\\~ ', LIGHT_GREEN],
  exoskeleton: ['\\_ ▄▄ _/|─▐▓°°▓▌─|/ ╜  ╙ \\', YELLOW],
  spirit: ['  ▄▓▓▄  |~▐ °° ▌~|  ░▒░▒  ', LIGHT_CYAN],
};

/** Each land's boss is of another family. */
const BOSS_FIGURES: Readonly<Record<Family, string>> = {
  dragon: '/▓\\_╥╥_/▓\\|\\▓▐ ☼☼ ▌▓/|≈≈ ▼▼▼▼ ≈≈',
  exoskeleton: '{\\ ╨╨╨╨ /}|═▐██☼☼██▌═|╔╝╔╝  ╚╗╚╗',
  spirit: '╨ ▲▲▲▲  °|║▐ ☼☼ ▌ o|║▒▓▒▒▓▒░ ',
};

function drawMap(grid: Grid, area: Box, view: PartyView): void {
  const { size, at } = view;
  const [across, down] = [size <= 9 ? 4 : 3, 2 * size + 3 <= area.height ? 2 : 1];
  const box = { x: area.x, y: area.y, width: size * across + (across === 4 ? 1 : 2), height: (size - 1) * down + 3 };
  grid.frame(box, '', DARK_GREY);
  for (let index = 0; index < size * size; index++) {
    const cell = { x: index % size, y: Math.floor(index / size) };
    const [sign, colour] = signOf(view, cell);
    const [x, y] = [box.x + 1 + cell.x * across, box.y + 1 + cell.y * down];
    grid.write(x, y, tinted(samePoint(cell, at) ? `${sign[0]!}☻${sign[2]!}` : sign, colour));
    if (samePoint(cell, at)) grid.highlight(x, y, 3);
  }
  grid.write(area.x, box.y + box.height, '$ market π shrine ∩ camp ■ chest');
  grid.write(area.x, box.y + box.height + 1, '& elite ? event % rough Ω lair');
}

/** Each side has a line for each of its rows, with the front ones facing. */
function drawBattle(grid: Grid, area: Box, view: PartyView): void {
  const columnOf = (index: number, count: number): { x: number; width: number } => {
    const width = Math.floor((WIDTH - 2) / count);
    return { x: area.x + 1 + index * width, width };
  };
  grid.frame({ ...area, width: WIDTH - 1, height: 18 }, `Round ${view.round}, rage ${describeRage(view)}`, DARK_GREY);
  view.monsters.forEach((monster, index) => {
    const column = columnOf(index, view.monsters.length);
    const [figure, colour] = FIGURES[monster.family];
    const rows = monster.isBoss ? BOSS_FIGURES[monster.family] : figure;
    const top = area.y + (monster.row === 'back' ? 1 : 4);
    if (!isStanding(monster)) grid.centre(top + 2, '∙░▒░∙', column);
    else
      rows
        .split('|')
        .forEach((row, at) =>
          grid.centre(top + at, tinted(row, monster.isBoss || monster.isElite ? LIGHT_RED : colour), column),
        );
    grid.centre(
      top + 3,
      [[`${letterOf(view, monster)} `, LIGHT_RED], ...gauge(monster.hp / monster.maxHp, 7, LIGHT_RED)],
      column,
    );
  });
  const topOf = (row: Row): number => area.y + (row === 'front' ? 9 : 13);
  for (const row of ROWS) {
    const isMarked = view.intents.some(({ rows }) => rows?.includes(row));
    const label = `${row} row${isMarked ? ', marked ' : ' '}`.padEnd(WIDTH - 3, isMarked ? '‼' : '·');
    grid.write(area.x + 1, topOf(row), tinted(label, isMarked ? LIGHT_RED : DARK_GREY));
  }
  for (const hero of view.heroes) {
    const rows = isStanding(hero) ? [`${hero.id + 1}☻ /`, '(█┘ ', '/ \\ '] : ['', '', '☺▬▬═'];
    const colour = hero.id === view.active ? YELLOW : hero.hasActed ? GREY : WHITE;
    rows.forEach((row, at) =>
      grid.centre(topOf(hero.row) + 1 + at, tinted(row, colour), columnOf(hero.id, view.heroes.length)),
    );
  }
}

function survey(view: PartyView): string[] {
  const { phase, at, lair, size, heroes, monsters } = view;
  if (phase !== 'travel') {
    const behind = [...heroes, ...monsters].filter((unit) => isStanding(unit) && unit.row === 'back');
    return [`In a back row: ${behind.map(({ name }) => name).join(', ') || 'nobody'}. Rage ${describeRage(view)}.`];
  }
  const sites = mapCells(size).flatMap((cell) =>
    nameSite(view, cell) ? `${nameSite(view, cell)!}: ${bearing(at, cell)}` : [],
  );
  return [
    `Here: ${describeCell(view, at)}`,
    ...DIRECTIONS.map((direction) => `To the ${direction}: ${describeCell(view, ahead(at, direction))}`),
    `${[...sites, ...(lair ? [`The lair: ${bearing(at, lair)}`] : [])].join('. ')}.`,
  ];
}

export const PARTY_TURNS = legendTurns<PartyView>({
  name: 'Monsters and Heroes',
  manual: PARTY_MANUAL,
  width: WIDTH,
  heading: (view) => `${lairOf(view).name}. Battles won: ${view.battlesWon}. Lairs cleared: ${lairsCleared(view)}`,
  orders: (view) => partyOrders(view),
  advise: advisePartyMove,
  whyNot,
  tip: (view) =>
    view.phase === 'battle'
      ? (partyLesson(view) ?? `${activeHero(view).name}'s move. F attacks.`)
      : view.dialog
        ? ''
        : tipOf(view),
  survey,
  draw: (grid, area, view) => (view.monsters.length === 0 ? drawMap : drawBattle)(grid, area, view),
});

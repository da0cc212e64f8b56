import { samePoint, type Box } from '../../../core/grid.ts';
import { DARK_GREY, GREEN, GREY, LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import type { Grid } from '../../../kit/terminal/screen/grid.ts';
import { gauge, tinted } from '../../../kit/terminal/screen/text.ts';
import { bearing } from '../../../kit/text/bearing.ts';
import { advisePartyMove } from '../bot/party.ts';
import { isStanding } from '../rules/hero.ts';
import { cellAt, lairOf } from '../rules/party/map.ts';
import type { Cell, PartyView } from '../rules/party/state.ts';
import type { Family } from '../rules/roster.ts';
import { activeHero } from '../rules/state.ts';
import { PARTY_MANUAL, describeCell, tipOf } from '../text/party-guide.ts';
import { partyOrders } from '../text/party-orders.ts';
import { legendTurns, letterOf } from './legends.ts';

const WIDTH = 38;

const LANDS: Readonly<Record<Cell | 'lair', readonly [sign: string, colour: number]>> = {
  common: [' · ', GREEN],
  market: ['[$]', YELLOW],
  inaccessible: ['▲▲▲', DARK_GREY],
  lair: ['<Ω>', LIGHT_RED],
};

const FIGURES: Readonly<Record<Family, readonly [rows: string, colour: number]>> = {
  dragon: ['/\\_▲▲_/\\|\\ (°°) /|  /VV\\~ ', LIGHT_GREEN],
  exoskeleton: ['\\_ ▄▄ _/|─▐▓°°▓▌─|/ ╜  ╙ \\', YELLOW],
  spirit: ['  ▄▓▓▄  |~▐ °° ▌~|  ░▒░▒  ', LIGHT_CYAN],
};

function drawMap(grid: Grid, area: Box, view: PartyView): void {
  const { size, at, lair } = view;
  const [across, down] = [size <= 9 ? 4 : 3, 2 * size + 2 <= area.height ? 2 : 1];
  const box = { x: area.x, y: area.y, width: size * across + (across === 4 ? 1 : 2), height: (size - 1) * down + 3 };
  grid.frame(box, '', DARK_GREY);
  for (let index = 0; index < size * size; index++) {
    const cell = { x: index % size, y: Math.floor(index / size) };
    const [sign, colour] = LANDS[lair && samePoint(lair, cell) ? 'lair' : cellAt(view, cell)];
    const [x, y] = [box.x + 1 + cell.x * across, box.y + 1 + cell.y * down];
    grid.write(x, y, tinted(samePoint(cell, at) ? `${sign[0]!}☻${sign[2]!}` : sign, colour));
    if (samePoint(cell, at)) grid.highlight(x, y, 3);
  }
  grid.write(area.x, box.y + box.height, [
    ['☻', WHITE],
    ' party ',
    ['$', YELLOW],
    ' market ',
    ['Ω', LIGHT_RED],
    ' lair ▲ no way',
  ]);
}

function drawBattle(grid: Grid, area: Box, view: PartyView): void {
  const columnOf = (index: number, count: number): { x: number; width: number } => {
    const width = Math.floor((WIDTH - 2) / count);
    return { x: area.x + 1 + index * width, width };
  };
  grid.frame({ ...area, width: WIDTH - 1, height: 17 }, `Round ${view.round}`, DARK_GREY);
  view.monsters.forEach((monster, index) => {
    const column = columnOf(index, view.monsters.length);
    const [rows, colour] = FIGURES[monster.family];
    if (!isStanding(monster)) grid.centre(area.y + 5, '∙░▒░∙', column);
    else
      rows
        .split('|')
        .forEach((row, at) => grid.centre(area.y + 3 + at, tinted(row, monster.isBoss ? LIGHT_RED : colour), column));
    grid.centre(area.y + 2, tinted(letterOf(view, monster), LIGHT_RED), column);
    grid.centre(area.y + 6, gauge(monster.hp / monster.maxHp, 7, LIGHT_RED), column);
  });
  for (const hero of view.heroes) {
    const rows = isStanding(hero) ? [' ☻ /', '(█┘ ', '/ \\ '] : ['', '', '☺▬▬═'];
    const colour = hero.id === view.active ? YELLOW : hero.hasActed ? GREY : WHITE;
    [...rows, String(hero.id + 1)].forEach((row, at) =>
      grid.centre(area.y + 11 + at, tinted(row, colour), columnOf(hero.id, view.heroes.length)),
    );
  }
}

function survey(view: PartyView): string[] {
  const { phase, at, lair, size, cells } = view;
  if (phase !== 'travel') return [];
  const markets = cells.flatMap((cell, index) =>
    cell === 'market' ? bearing(at, { x: index % size, y: Math.floor(index / size) }) : [],
  );
  return [
    `Here: ${describeCell(view, at)}`,
    `Markets: ${markets.join('; ')}.${lair ? ` The lair: ${bearing(at, lair)}.` : ''}`,
  ];
}

export const PARTY_TURNS = legendTurns<PartyView>({
  name: 'Monsters and Heroes',
  manual: PARTY_MANUAL,
  width: WIDTH,
  heading: (view) => `${lairOf(view).name}. Battles won: ${view.battlesWon}. Lairs cleared: ${view.lairsBeaten}`,
  orders: (view) => partyOrders(view),
  advise: advisePartyMove,
  tip: (view) => (view.phase === 'travel' ? tipOf(view) : `${activeHero(view).name}'s move. F attacks.`),
  survey,
  draw: (grid, area, view) => (view.phase === 'travel' ? drawMap : drawBattle)(grid, area, view),
});

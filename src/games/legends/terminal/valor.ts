import { includes, type Box, type Point } from '../../../core/grid.ts';
import {
  BLACK,
  BLUE,
  BROWN,
  DARK_GREY,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_GREEN,
  LIGHT_RED,
  MAGENTA,
  RED,
  WHITE,
  YELLOW,
} from '../../../glyphs/palette.ts';
import type { Grid } from '../../../kit/terminal/screen/grid.ts';
import { tinted, type Line, type Span } from '../../../kit/terminal/screen/text.ts';
import { adviseValorMove } from '../bot/valor.ts';
import { isStanding } from '../rules/hero.ts';
import { battlefieldOf, whySealed } from '../rules/valor/battlefield.ts';
import { LANES, heroAt, monsterAt, terrainAt } from '../rules/valor/board.ts';
import { whyNot } from '../rules/valor/legal.ts';
import { SIZE, type Terrain, type ValorView } from '../rules/valor/state.ts';
import { valorLesson } from '../text/lessons.ts';
import { VALOR_MANUAL, alarmOf, progressOf, tipOf } from '../text/valor-guide.ts';
import { nameCell, valorOrders } from '../text/valor-orders.ts';
import { legendTurns, letterOf } from './legends.ts';

/** Two rows for each cell. Whoever stands there is drawn over the second. */
const LOOKS: Readonly<Record<Terrain, readonly [upper: string, lower: string, colour: number]>> = {
  plain: ['  ·  ', '     ', GREEN],
  bush: ['♣ ♣ ♣', ' " " ', LIGHT_GREEN],
  cave: [' ∩∩∩ ', ' ∙ ∙ ', MAGENTA],
  koulou: [' ▲▲▲ ', ' ∙ ∙ ', BROWN],
  obstacle: [' ╔╦╗ ', ' ╚╩╝ ', GREY],
  wall: ['▒▒', '▒▒', DARK_GREY],
  nexus: ['░▒▓▒░', '░░░░░', LIGHT_BLUE],
};

/** Cells are five wide with a gap between them, and walls are two. */
const leftOf = ({ x }: Point): number => Math.floor(x / 3) * 13 + [0, 6, 11][x % 3]!;

function markedOf({ intents }: ValorView): Point[] {
  return intents.flatMap(({ cells = [] }) => cells);
}

function legendOf(view: ValorView): Line {
  const signs: (readonly [sign: string, name: string, colour: number])[] = [
    ['♣', 'bush', LIGHT_GREEN],
    ['∩', 'cave', MAGENTA],
    ['▲', 'koulou', BROWN],
    ['╔╦╗', 'obstacle', GREY],
    ['‼', 'marked', LIGHT_RED],
    ['+', 'next wave', YELLOW],
    ...(view.beacons.length > 0 ? [['☼', 'beacon', YELLOW] as const] : []),
  ];
  return signs.flatMap(([sign, name, colour]): Span[] => [[sign, colour], `\u00a0${name.replace(' ', '\u00a0')} `]);
}

function drawBoard(grid: Grid, area: Box, view: ValorView): void {
  for (let index = 0; index < SIZE * SIZE; index++) {
    const cell = { x: index % SIZE, y: Math.floor(index / SIZE) };
    const terrain = terrainAt(view, cell);
    const [upper, lower, usual] = LOOKS[terrain];
    const [x, y, colour] = [
      area.x + leftOf(cell),
      area.y + 2 * cell.y,
      terrain === 'nexus' && cell.y === 0 ? LIGHT_RED : usual,
    ];
    grid.write(x, y, tinted(upper, colour));
    grid.write(x, y + 1, tinted(lower, colour));
    if (includes(view.beacons, cell)) grid.write(x, y, tinted(' \\☼/ ', YELLOW));
    if (includes(markedOf(view), cell))
      grid.write(x, y, [
        ['‼', LIGHT_RED],
        [upper.slice(1, 4), colour],
        ['‼', LIGHT_RED],
      ]);
    if (cell.y === 0 && cell.x % 3 === 0 && view.wave[cell.x / 3]! > 0)
      grid.write(x, y, tinted(`+${view.wave[cell.x / 3]!}`, YELLOW));
    const [hero, monster] = [heroAt(view, cell), monsterAt(view, cell)];
    const token = (at: number, text: string, ink: number, background: number, isLoud = false): void =>
      Array.from(text).forEach((glyph, step) =>
        grid.put(x + at + step, y + 1, { glyph, colour: ink, background, isLoud }),
      );
    const isActive = hero?.id === view.active;
    if (hero) token(0, `☻${hero.id + 1}`, isActive ? BLACK : WHITE, isActive ? YELLOW : BLUE, isActive);
    if (monster) token(3, `Ω${letterOf(view, monster)}`, WHITE, RED);
  }
  grid.flow({ ...area, y: area.y + 2 * SIZE, height: area.height - 2 * SIZE }, [legendOf(view)]);
}

export const VALOR_TURNS = legendTurns<ValorView>({
  name: 'Legends of Valor',
  manual: VALOR_MANUAL,
  width: 38,
  heading(view) {
    const [word, count] = progressOf(view);
    const goal = word === 'Round' ? `round ${count}` : `round ${view.round}, ${word.toLowerCase()} ${count}`;
    return `${battlefieldOf(view).name}, ${goal}. Wave after round ${view.nextWave}`;
  },
  whyNot,
  orders: valorOrders,
  advise: adviseValorMove,
  tip: (view) => alarmOf(view) ?? valorLesson(view) ?? tipOf(view),
  draw: drawBoard,
  survey: (view) => [
    ...view.heroes.filter(isStanding).map(({ name, at }) => `${name}: ${nameCell(at)}, on ${terrainAt(view, at)}.`),
    ...view.monsters.map((monster) => `${letterOf(view, monster)}: ${nameCell(monster.at)}.`),
    ...markedOf(view).map((cell) => `Marked: ${nameCell(cell)}.`),
    ...view.beacons.map((cell) => `Beacon: ${nameCell(cell)}.`),
    `The next wave: ${view.wave.map((count, lane) => `${count} ${LANES[lane]!}`).join(', ')}.`,
    alarmOf(view) ?? whySealed(view) ?? 'Reach row 1 to win.',
  ],
});

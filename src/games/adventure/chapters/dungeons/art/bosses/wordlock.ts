import { stepsBetween, type Point } from '../../../../../../core/grid.ts';
import { BLACK, BLUE, BROWN, DARK_GREY, GREY, LIGHT_GREEN, WHITE, YELLOW } from '../../../../../../glyphs/palette.ts';
import { figure } from '../../../../../../glyphs/sprite.ts';
import { Surface } from '../../../../../../glyphs/tone.ts';
import { hasColumn, leversIn, lockIn } from '../../../../engine/bosses/puzzles/lock.ts';
import type { Art } from '../../../../scene/sprites/art.ts';
import type { BossLook, Showing } from '../../../../scene/sprites/boss-look.ts';
import { looping } from '../../../../scene/sprites/props.ts';
import { still } from '../../../../scene/sprites/scenery-look.ts';
import { frameOf } from '../../../../scene/tile.ts';
import { LEVER_MARKS, wordOf } from '../../bosses/lever-puzzle.ts';

/** By lever. Each is the bright one of its pair, and its wire has the dark one until it is looked at. */
const COLOURS = [12, 10, 11, 13, 14, 9];
const BASE = '▬ 8 1 5 | ▬ 8 10 5 | ▬ 8 5 5 | ▬ 7 3 3 | ▬ 7 8 3 | - 0 5 5';
const LEVERS = [
  figure('\\ 7 1 -2 | \\ 15 2 -2 | \\ 7 3 -2 | ♦ 12 -1 -7 | • 12 -1 -8 | · 15 -2 -9', BASE),
  figure('/ 7 10 -2 | / 15 9 -2 | / 7 8 -2 | ♦ 12 12 -7 | • 12 11 -8 | · 15 10 -9', BASE),
];
const SPIKES = figure('▲ 7 1 4 | ! 7 0 2 | · 15 0 -5 | ▲ 7 10 4 | ! 7 9 2 | · 15 9 -5');
const GLASS =
  '▼ 11 6 -6 | ▲ 11 6 1 | │ 6 0 -3 | │ 6 11 -3 | ─ 14 2 -11 | ─ 14 8 -11 | ─ 6 2 -10 | ─ 6 8 -10 | ─ 14 2 5 | ─ 14 8 5 | ─ 6 2 6 | ─ 6 8 6';
/** The ticks for a spark to run up a wire. */
const SPARK_TICKS = 8;

/** The lever that the hero would pull, or else stands nearest. */
function leverInMind({ bout, view }: Showing): number {
  const from = view.chance ?? view.hero;
  const steps = bout.points.levers!.map((at) => stepsBetween(at, from));
  return Math.min(...steps) <= 3 ? steps.indexOf(Math.min(...steps)) : -1;
}

function drawWires(showing: Showing): void {
  const { shot, bout, tick } = showing;
  const { list } = shot;
  const levers = leversIn(bout.points);
  const chosen = leverInMind(showing);
  const order = [...levers.keys()].sort((a, b) => Number(a === chosen) - Number(b === chosen));
  list.surface = Surface.bright;
  for (const index of order) {
    const { wired, swaps } = levers[index]!;
    const from = bout.points.levers![index]!;
    const isLive = bout.numbers.pulled === index && tick < bout.numbers.pulledAt! + SPARK_TICKS;
    const colour = isLive ? WHITE : COLOURS[index]! - (index === chosen ? 0 : 8);
    const thick = index === chosen ? 3 : 2;
    const [top, bottom] = [shot.y(wired[0]!.y + 1), shot.y(from.y)];
    const rail = top + 20 + Math.round((index * 34) / (levers.length - 1));
    const stem = shot.x(from.x) + 8;
    const risers = wired.map((at) => {
      const sharers = [...levers.keys()].filter((other) => hasColumn(levers[other]!.wired, at));
      return (
        shot.x(at.x) +
        8 +
        Math.round((sharers.indexOf(index) - (sharers.length - 1) / 2) * Math.min(9, 32 / sharers.length))
      );
    });
    const left = Math.min(stem, ...risers);
    const runs = [
      [left, rail, Math.max(stem, ...risers) - left + thick, thick],
      [stem, rail, thick, bottom - rail + 8],
      ...risers.map((x) => [x, top, thick, rail - top]),
    ] as [number, number, number, number][];
    for (const [x, y, width, height] of runs) list.fill(x - 1, y - 1, width + 2, height + 2, BLACK);
    for (const [x, y, width, height] of runs) list.fill(x, y, width, height, colour);
    for (const x of risers) list.text(LEVER_MARKS[index]!, x - 3, top + 1, COLOURS[index]!, { outlined: true });
    list.text(`${LEVER_MARKS[index]}${swaps ? '↔' : '!'}`, stem - 8, bottom + 16, COLOURS[index]!, { outlined: true });
  }
}

function drawTablet({ shot: { list } }: Showing, x: number, y: number, rim: number, face: number): void {
  list.fill(x - 7, y - 22, 32, 38, BLACK);
  list.fill(x - 6, y - 21, 30, 36, rim);
  list.fill(x - 4, y - 19, 26, 30, face);
  list.fill(x - 6, y + 13, 30, 2, DARK_GREY);
}

function drawLetters(showing: Showing): void {
  const { shot, bout, tick, isCalm } = showing;
  const { letters, dark } = lockIn(bout.points);
  const { pulled = -1, pulledAt = 0, solvedAt } = bout.numbers;
  const levers = leversIn(bout.points);
  const [chosen, last] = [leverInMind(showing), levers[pulled]];
  const word = wordOf(bout.phase, bout.numbers);
  const columns = letters.map(({ x }) => x).sort((a, b) => a - b);
  const hop = (at: Point): number =>
    solvedAt === undefined || isCalm ? 0 : Math.max(0, 5 * Math.sin((tick - solvedAt) / 3 - at.x / 3));
  shot.list.surface = Surface.bright;
  for (const at of letters) {
    const isWired = solvedAt === undefined && hasColumn(levers[chosen]?.wired ?? [], at);
    const rim = solvedAt !== undefined ? YELLOW : isWired ? COLOURS[chosen]! : GREY;
    drawTablet(showing, shot.x(at.x), shot.y(at.y) - hop(at), rim, hasColumn(dark, at) ? BLACK : BLUE);
  }
  letters.forEach((at, letter) => {
    // Swapped letters fly to their new places, one over and one under.
    const came = last?.swaps && hasColumn(last.wired, at) ? last.wired.find(({ x }) => x !== at.x)!.x : at.x;
    const toGo = Math.max(0, 1 - (tick - pulledAt) / SPARK_TICKS);
    const x = shot.x(at.x + (came - at.x) * toGo) + 1;
    const y = shot.y(at.y) - 18 - hop(at) + Math.sign(came - at.x) * 14 * Math.sin(Math.PI * toGo);
    const isDark = hasColumn(dark, at);
    const colour = isDark ? DARK_GREY : solvedAt !== undefined ? WHITE : YELLOW;
    if (!isDark) shot.list.text(word[letter]!, x + 1, y + 1, BROWN, { scale: 2 });
    shot.list.text(word[letter]!, x, y, colour, { scale: 2 });
    if (!isDark && columns[letter] === at.x)
      shot.list.text('√', shot.x(at.x) + 5, shot.y(at.y) - 37, LIGHT_GREEN, { outlined: true });
  });
}

const look: BossLook = {
  under(showing) {
    if (showing.bout.points.levers) drawWires(showing);
  },
  figures: (showing) =>
    (showing.bout.points.letters ?? []).slice(0, 1).map(({ y }) => ({ row: y, draw: () => drawLetters(showing) })),
  blows: {
    spikes({ shot }, { tiles }, age) {
      for (const { x, y } of tiles)
        shot.list.sprite(SPIKES, shot.x(x), shot.y(y) + frameOf([2, -2, 0, 0, 3], age, 0.5));
    },
  },
};

export const WORDLOCK_ART = {
  bosses: { 'lever-puzzle': look },
  scenery: { tumbler: still('▄ 8 0 -2 | ▄ 8 9 -2 | ═ 6 0 3 | ═ 6 9 3') },
  props: {
    'lock-lever': { sprite: ({ isOpen }) => LEVERS[Number(isOpen)]!, glow: 1 },
    hourglass: {
      ...looping(
        3,
        ['· 14 6 -4', '· 14 6 -2', '· 14 6 0'].map((grain) => figure(GLASS, '- 14 6 -7 | - 14 6 4', grain)),
      ),
      glow: 1,
    },
  },
} satisfies Partial<Art>;

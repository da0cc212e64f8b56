// What every bout shows: the blows of its threats, its bar and its title cards.
import { clamp, type Size } from '../../../core/grid.ts';
import { seconds } from '../../../core/time.ts';
import { textWidth, type DrawList } from '../../../glyphs/draw-list.ts';
import {
  BLACK,
  BROWN,
  CYAN,
  DARK_GREY,
  GREY,
  LIGHT_CYAN,
  LIGHT_RED,
  RED,
  WHITE,
  YELLOW,
} from '../../../glyphs/palette.ts';
import { figures } from '../../../glyphs/sprite.ts';
import { AFTERGLOW } from '../engine/bosses/threats.ts';
import type { BoutView } from '../engine/view/bout.ts';
import { TOP_BAR } from './hud.ts';
import { LINE_HEIGHT, drawLine, widthOf, wrapped } from './plates.ts';
import type { Showing } from './sprites/boss-look.ts';

const BURST = figures(
  '☼ 15 5 0 | ♦ 14 0 -3 | ♦ 14 10 -3 | ♦ 14 0 4 | ♦ 14 10 4 | • 15 5 0',
  '☼ 14 5 0 | • 12 -1 -5 | • 12 11 -5 | • 12 -1 5 | • 12 11 5',
  '∙ 12 -2 -7 | ∙ 12 12 -7 | ∙ 4 -2 5 | ∙ 4 12 5 | ∙ 14 5 -3',
);

export function drawBlows(showing: Showing): void {
  const { shot, bout, tick } = showing;
  for (const threat of bout.threats) {
    const age = tick - threat.at;
    if (age < 0) continue;
    const own = showing.shot.gallery.art.bosses[bout.boss]?.blows?.[threat.tag];
    const frame = BURST[Math.floor((age * BURST.length) / AFTERGLOW)];
    if (own) own(showing, threat, age);
    else if (frame) for (const { x, y } of threat.tiles) shot.list.sprite(frame, shot.x(x), shot.y(y));
  }
}

/** The height that the bar and its caption take under the top of the HUD. */
export const BOSS_BAR = 36;
const FILL_TICKS = seconds(0.8);
/** The share of the bar that the mark of a loss gives up in a second. */
const DRAIN = 0.25;
const CARD = { ticks: seconds(2), slide: seconds(0.2), height: 58 };

/** The boss's bar. It fills as the fight begins, and shows each loss for a moment. */
export class BossBar {
  private trail = 0;

  /** Returns the y below which the picture is clear of it. */
  draw(list: DrawList, size: Size, bout: BoutView | undefined, elapsed: number, isCalm: boolean): number {
    if (bout?.state !== 'fighting') {
      this.trail = 0;
      if (!bout?.isTriumph || bout.age >= CARD.ticks) return TOP_BAR;
      return drawCard(list, size, bout.isPuzzle ? 'Solved' : 'Victory', bout.name, bout.age, isCalm);
    }
    const share = Math.min(bout.left, bout.age / FILL_TICKS);
    this.trail = Math.max(share, this.trail - DRAIN * elapsed);
    drawBar(list, size, bout, share, this.trail);
    return bout.age < CARD.ticks
      ? drawCard(list, size, bout.name, bout.epithet, bout.age, isCalm)
      : drawCaption(list, size, bout);
  }
}

function drawBar(list: DrawList, { width }: Size, bout: BoutView, share: number, trail: number): void {
  const [bright, dark] = bout.isPuzzle ? [LIGHT_CYAN, CYAN] : [LIGHT_RED, RED];
  const pips = bout.phases > 1 ? bout.phases : 0;
  const rest = textWidth(bout.name) + 9 * pips + 38;
  const length = clamp(width - 8 - rest, 40, 240);
  const [left, top] = [(width - length - rest) >> 1, TOP_BAR];
  list.fill(left - 1, top, length + rest + 2, 19, BROWN);
  list.fill(left, top, length + rest, 18, BLACK);
  const x = list.text(bout.name, left + 6, top + 1, WHITE) + 14;
  list.text('◄', x - 10, top + 1, YELLOW);
  list.text('►', x + length + 2, top + 1, YELLOW);
  list.fill(x - 2, top + 3, length + 4, 12, YELLOW);
  list.fill(x - 1, top + 4, length + 2, 10, BLACK);
  list.fill(x, top + 5, length, 8, DARK_GREY, '▒');
  list.fill(x, top + 5, Math.ceil(length * trail), 8, WHITE);
  list.fill(x, top + 5, Math.ceil(length * share), 8, dark);
  list.fill(x, top + 5, Math.ceil(length * share), 5, bright);
  for (let pip = 0; pip < pips; pip++) {
    const colour = pip < bout.phase ? DARK_GREY : pip === bout.phase ? YELLOW : GREY;
    list.text(pip > bout.phase ? '∙' : '♦', x + length + 14 + 9 * pip, top + 1, colour);
  }
}

/** Returns the y of its bottom. */
function drawCaption(list: DrawList, { width }: Size, { caption }: BoutView): number {
  const lines = caption ? wrapped(caption, width - 8) : [];
  lines.forEach((line, row) => {
    const [x, y] = [(width - widthOf(line)) >> 1, TOP_BAR + 19 + LINE_HEIGHT * row];
    list.fill(x - 4, y, widthOf(line) + 8, LINE_HEIGHT + 1, BLACK);
    drawLine(list, line, x, y + 1);
  });
  return TOP_BAR + BOSS_BAR + LINE_HEIGHT * Math.max(0, lines.length - 1);
}

/** A band that opens across the top of the picture, clear of the hero. Returns the y of its bottom. */
function drawCard(list: DrawList, { width }: Size, title: string, line: string, age: number, isCalm: boolean): number {
  const open = isCalm ? Number(age < CARD.ticks) : clamp(Math.min(age, CARD.ticks - age) / CARD.slide, 0, 1);
  const height = Math.round(CARD.height * open);
  const top = TOP_BAR + 24;
  if (height === 0) return top + CARD.height;
  const words = title.toUpperCase();
  const scale = textWidth(words, 2) + 16 <= width ? 2 : 1;
  const half = Math.max(textWidth(words, scale), textWidth(line)) / 2 + 24;
  const y = top + ((CARD.height - height) >> 1);
  (['░', '▒', '▓', '█'] as const).forEach((shade, step) => {
    const reach = half + 18 * (3 - step);
    list.fill(width / 2 - reach, y, 2 * reach, height, BLACK, shade);
    for (const edge of [y, y + height - 1]) list.fill(width / 2 - reach, edge, 2 * reach, 1, step < 2 ? BROWN : YELLOW);
  });
  list.clip(0, y + 1, width, height - 2);
  const x = (width - textWidth(words, scale)) >> 1;
  list.text(words, x + scale, top + 21 - 8 * scale + scale, RED, { scale });
  list.text(words, x, top + 21 - 8 * scale, YELLOW, { scale });
  list.text(line, (width - textWidth(line)) >> 1, top + 38, GREY);
  list.unclip();
  return top + CARD.height;
}

import { TICKS_PER_SECOND } from '../../../core/time.ts';
import { textWidth, type DrawList } from '../../../glyphs/draw-list.ts';
import { BLACK, DARK_GREY, LIGHT_CYAN, LIGHT_RED, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import type { Content } from '../engine/content/content.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { Berth } from './plates.ts';

const PIPS = 20;
const PIP_WIDTH = 6;

/** A bar for each condition whose time is running out, such as a diver's air. It turns yellow, and then red. */
export function drawTimers(
  content: Content,
  list: DrawList,
  { hero, tick }: AdventureView,
  { middle, bottom }: Berth,
): void {
  let top = bottom - 22;
  for (const { id, until } of hero.conditions) {
    const { gauge, ticks, builds } = content.conditions.get(id);
    if (gauge === undefined) continue;
    const share = (until - tick) / ticks;
    const slack = builds ? 1 - share : share;
    const colour = slack > 0.5 ? LIGHT_CYAN : slack > 0.25 ? YELLOW : LIGHT_RED;
    const length = textWidth(`${gauge}00`) + PIPS * PIP_WIDTH + 18;
    const left = Math.round(middle - length / 2);
    list.fill(left - 1, top - 1, length + 2, 20, colour);
    list.fill(left, top, length, 18, BLACK);
    let x = list.text(gauge, left + 4, top + 1, WHITE) + 5;
    for (let pip = 0; pip < PIPS; pip++, x += PIP_WIDTH)
      list.fill(x, top + 4, PIP_WIDTH - 1, 10, pip < share * PIPS ? colour : DARK_GREY);
    const figure = builds ? '!'.repeat(Math.floor(2.9 * share)) : String(Math.ceil((until - tick) / TICKS_PER_SECOND));
    list.text(figure.padStart(2), x + 4, top + 1, colour);
    top -= 22;
  }
}

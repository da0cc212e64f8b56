import type { Size } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { BLUE, DARK_GREY, GREY, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import type { Bar } from '../rules/gig.ts';
import { NOTES } from '../rules/tune.ts';
import { TYPE_COLOURS } from './marks.ts';

/** Where the slots and lines of the staff lie. */
export interface Ruling {
  readonly left: number;
  readonly slotWidth: number;
  /** The height of note 5, and the distance between lines. */
  readonly top: number;
  readonly step: number;
}

export function lineOf({ top, step }: Ruling, note: number): number {
  return top + (NOTES.length - note) * step;
}

/** The staff of one turn, with a line that joins its notes. */
export function drawStaff(
  list: DrawList,
  { width, height }: Size,
  ruling: Ruling,
  notes: readonly (number | undefined)[],
  hasShape: boolean,
): void {
  const { left, slotWidth, top, step } = ruling;
  notes.forEach((_, slot) => list.fill(left + slot * slotWidth + 5, 0, slotWidth - 10, height, BLUE, '░'));
  for (const note of NOTES) list.fill(left, lineOf(ruling, note), width - left - 3, 1, GREY);
  list.fill(left, top, 1, 4 * step, GREY);
  list.fill(width - 6, top, 3, 4 * step, GREY);
  notes.forEach((note, slot) => {
    const next = notes[slot + 1];
    if (!note || !next) return;
    const [from, to] = [lineOf(ruling, note), lineOf(ruling, next)];
    for (let x = 0; x < slotWidth; x++) {
      const y = from + ((to - from) * x) / slotWidth;
      list.fill(left + (slot + 0.5) * slotWidth + x, y - 1, 2, 3, hasShape ? YELLOW : DARK_GREY);
    }
  });
}

/** A bar of a song is three notes and a breath. */
export const BAR_STEPS = 4;
const STEP_WIDTH = 9;

/** A song scrolling by. `position` counts steps from its start. */
export function drawSong(list: DrawList, { width, height }: Size, bars: readonly Bar[], position: number): void {
  const step = Math.floor((height - 8) / 4);
  const ruling = { left: 0, slotWidth: 0, top: Math.floor((height - 4 * step) / 2), step };
  const length = bars.length * BAR_STEPS * STEP_WIDTH;
  const scroll = Math.max(0, Math.min(position * STEP_WIDTH - width / 2, length - width + 4));
  const origin = Math.round(length < width ? (width - length) / 2 : -scroll);
  for (const note of NOTES) list.fill(0, lineOf(ruling, note), width, 1, DARK_GREY);
  bars.forEach((bar, index) => {
    const start = origin + index * BAR_STEPS * STEP_WIDTH;
    if (start > width || start < -BAR_STEPS * STEP_WIDTH) return;
    list.fill(start + BAR_STEPS * STEP_WIDTH, ruling.top, 1, 4 * step, DARK_GREY);
    bar.forEach((sound, slot) => {
      if (!sound) return;
      const isSounding = Math.floor(position) === index * BAR_STEPS + slot;
      const colour = isSounding ? WHITE : TYPE_COLOURS[sound.voice].light;
      list.text(isSounding ? '☼' : '♦', start + 5 + slot * STEP_WIDTH, lineOf(ruling, sound.note) - 7, colour);
    });
  });
}

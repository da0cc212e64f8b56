import type { Size } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { BLUE, DARK_GREY, LIGHT_CYAN, LIGHT_GREEN, PINK, YELLOW, swap } from '../../../glyphs/palette.ts';
import { drawing } from '../../../glyphs/sprite.ts';

export const CONFETTI = [YELLOW, PINK, LIGHT_CYAN, LIGHT_GREEN];

const BACK = 'dome 8 0 -4 18 10 | oval 8 0 -13 10 11';
const LISTENERS = [BACK, `${BACK} | both ▲ 8 4 -19`, `${BACK} | box 8 0 -20 8 6 | box 8 0 -17 14 2`].map((marks) =>
  drawing(marks),
);
const CHEERING = drawing(`${BACK} | both line 8 7 -7 9 -21 3`);
const FURTHER_BACK = swap({ [DARK_GREY]: BLUE });

export function drawConfetti(list: DrawList, { width, height }: Size, age: number): void {
  for (let i = 0; i < 70; i++) {
    const luck = hashPoint(i, 0);
    const y = ((age * (70 + (luck % 110)) + height - ((luck >>> 8) % Math.ceil(height / 2))) % (2 * height)) - height;
    list.text('♪♦♫•'[i % 4]!, ((luck >>> 12) % width) + 4 * Math.sin(6 * age + i), y, CONFETTI[luck % 4]!);
  }
}

/** Two rows of heads along the bottom edge. */
export function drawAudience(list: DrawList, size: Size, time: number, ovation = false): void {
  for (const row of [0, 1]) {
    for (let x = 11 * row; x < size.width + 11; x += 22) {
      const luck = hashPoint(x, row);
      const hop = Math.floor(time * (ovation ? 4 : 0.8) + (luck % 8) / 4) % 2;
      const sprite = ovation && luck % 4 > 0 ? CHEERING : LISTENERS[luck % LISTENERS.length]!;
      list.sprite(
        sprite,
        x,
        size.height - 7 + 10 * row - hop * (ovation ? 3 : 1),
        row === 0 ? FURTHER_BACK : undefined,
      );
    }
  }
  if (ovation && time > 0) drawConfetti(list, size, time);
}

import { hashPoint } from '../../../core/hash.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { BLACK, BLUE, LIGHT_BLUE, LIGHT_CYAN, WHITE, solid } from '../../../glyphs/palette.ts';
import { FAR_PINE, MOONLIT, RIPPLE, SHADOWED } from './sprites.ts';
import { oval, type Stage } from './stage.ts';

/** Each peak's distance from the moon, and its height. Later ones stand in front. */
const PEAKS = [
  [108, 88],
  [-238, 80],
  [-345, 92],
  [-158, 100],
  [-88, 68],
  [-430, 66],
  [-525, 84],
  [190, 62],
] as const;
const RANGE_WIDTH = 800;

export function paintMountains(list: DrawList, stage: Stage): void {
  const rise = Math.min(1, stage.horizon / 268);
  for (let shift = 0; stage.moon.x + shift > -300; shift -= RANGE_WIDTH) {
    for (const [dx, height] of PEAKS) paintPeak(list, stage, stage.moon.x + shift + dx, Math.round(height * rise), dx);
  }
}

/** The face towards the moon is lit, up to a ridge that zigzags down from the summit. */
function paintPeak(list: DrawList, { horizon, moon }: Stage, x: number, height: number, salt: number): void {
  const side = x < moon.x ? 1 : -1;
  const strip = (from: number, to: number, y: number, colour: number, shade?: '▒'): void => {
    list.fill(x + Math.min(side * from, side * to), y, Math.abs(to - from), 2, colour, shade);
  };
  const snowline = height / 5;
  for (let depth = 0; depth < height - 20; depth += 2) {
    const y = horizon - height + depth;
    const dark = -Math.round(3 + depth * 1.35 + (hashPoint(depth >> 2, salt) % 4));
    const lit = Math.round(3 + depth * 1.25 + (hashPoint(depth >> 2, salt, 1) % 4));
    const ridge = Math.round(Math.sin(depth / 7 + salt) * Math.min(depth / 3, 7) + depth / 6);
    strip(dark, lit, y, BLUE);
    strip(dark, ridge, y, BLACK, '▒');
    strip(ridge, lit, y, LIGHT_BLUE, '▒');
    if (depth > snowline + 8) continue;
    // The snow ends in tongues of different lengths.
    for (let at = dark; at < lit; at += 2) {
      const reach = snowline - 4 + (hashPoint(at >> 2, salt, 2) % 11);
      if (depth < reach) strip(at, at + 2, y, at < ridge ? LIGHT_BLUE : depth < 5 ? WHITE : LIGHT_CYAN);
    }
  }
}

/** Three rows of pines, which climb the tower's hill. */
export function paintForest(list: DrawList, { width, horizon, moon }: Stage): void {
  list.fill(0, horizon - 22, width, 22, BLACK);
  oval(list, { x: moon.x, y: horizon - 22 }, [66, 20], BLACK);
  for (const row of [0, 1, 2]) {
    for (let x = -8 + 3 * row; x < width; x += 9) {
      const luck = hashPoint(x, row);
      const hill = Math.max(0, 1 - ((x + 5 - moon.x) / 85) ** 2) * (2 - row) * 7;
      if (row === 0 && Math.abs(x + 5 - moon.x) < 26) continue;
      const ramp = (luck >> 8) % 4 <= row ? MOONLIT : SHADOWED;
      list.sprite(FAR_PINE, x + (luck % 4), horizon - 33 + 8 * row - hill + ((luck >>> 4) % 5), ramp);
    }
  }
}

const [FAINT, GLINT] = [solid(LIGHT_BLUE), solid(LIGHT_CYAN)];

export function paintLake(list: DrawList, { width, height, horizon, moon }: Stage, time: number): void {
  list.fill(0, horizon, width, Math.min(92, height - horizon), BLUE);
  list.fill(0, horizon - 3, width, 6, BLUE, '▒');
  list.fill(0, horizon, width, 3, BLACK, '▒');
  for (let ripple = 0; ripple < width / 14; ripple++) {
    const drift = Math.sin(time * 0.7 + ripple) * 3;
    list.sprite(RIPPLE, (hashPoint(ripple, 3) % width) + drift, horizon + 6 + (hashPoint(ripple, 4) % 56), FAINT);
  }
  for (let row = 0; row < 11; row++) {
    const count = 4 - Math.floor(row / 3);
    for (let at = 0; at < count; at++) {
      const x = moon.x + (at - count / 2) * 9 + Math.sin(time * 1.3 + row * 1.9) * 3;
      list.sprite(RIPPLE, x, horizon + 4 + 5 * row, hashPoint(row, at) % 3 === 0 ? undefined : GLINT);
    }
  }
}

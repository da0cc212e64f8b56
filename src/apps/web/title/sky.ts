import { hashPoint } from '../../../core/hash.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { BLACK, BLUE, BROWN, GREY, LIGHT_BLUE, LIGHT_CYAN, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import { BAT, SPARKLE } from './sprites.ts';
import { oval, type Stage } from './stage.ts';

const MOON_RADIUS = 42;

/** Each band's shade, and its top as a part of the height of the sky. */
const BANDS = [
  ['░', 0.36],
  ['▒', 0.53],
  ['▓', 0.66],
  ['█', 0.77],
] as const;

export function paintSky(list: DrawList, stage: Stage, time: number): void {
  const STRIP = 8;
  for (let x = 0; x < stage.width; x += STRIP) {
    const tops = BANDS.map(([, part], band) => {
      const swell = Math.sin(x / 47 + band * 2.1) + Math.sin(x / 19 + band * 4.3) / 2;
      return 4 * Math.round((stage.horizon * part + 6 * swell) / 4);
    });
    BANDS.forEach(([shade], band) => {
      list.fill(x, tops[band]!, STRIP, (tops[band + 1] ?? stage.horizon) - tops[band]!, BLUE, shade);
    });
  }
  paintStars(list, stage, time);
  paintShootingStar(list, stage, time);
  paintMoon(list, stage);
}

function paintStars(list: DrawList, { width, horizon }: Stage, time: number): void {
  for (let star = 0; star < (width * horizon) / 1900; star++) {
    const x = hashPoint(star, 0) % width;
    const y = hashPoint(star, 1) % Math.ceil(horizon * 0.7);
    const glow = Math.sin(time * (0.5 + (star % 5) / 5) + star);
    if (star % 11 === 0 && glow > 0.3) list.sprite(SPARKLE, x - 3, y - 7);
    else if (star % 4 === 0) list.fill(x, y, 2, 2, glow > -0.5 ? LIGHT_CYAN : LIGHT_BLUE);
    else list.fill(x, y, 1, 1, glow > 0.4 ? WHITE : LIGHT_BLUE);
  }
}

function paintShootingStar(list: DrawList, { width, horizon }: Stage, time: number): void {
  const PERIOD = 9;
  const flown = ((time % PERIOD) - 4) * 110;
  if (flown < 0 || flown > 70) return;
  const from = width * 0.45 + (hashPoint(Math.floor(time / PERIOD), 2) % Math.ceil(width * 0.3));
  for (let tail = 0; tail < 9; tail++) {
    const colour = tail < 2 ? WHITE : tail < 5 ? LIGHT_CYAN : LIGHT_BLUE;
    list.fill(from + 2 * (flown - tail), horizon * 0.3 + flown - tail, 2, 1, colour);
  }
}

const CRATERS = [
  [-25, -8, 6],
  [-19, 17, 4],
  [23, -14, 4],
  [-13, -26, 2],
  [26, 16, 2],
] as const;

function paintMoon(list: DrawList, { moon }: Stage): void {
  oval(list, moon, [MOON_RADIUS + 12, MOON_RADIUS + 12], LIGHT_BLUE, '░');
  oval(list, moon, [MOON_RADIUS + 4, MOON_RADIUS + 4], LIGHT_BLUE, '▒');
  oval(list, moon, [MOON_RADIUS, MOON_RADIUS], GREY);
  oval(list, { x: moon.x - 2, y: moon.y - 2 }, [MOON_RADIUS - 2, MOON_RADIUS - 2], WHITE);
  for (const [dx, dy, radius] of CRATERS) oval(list, { x: moon.x + dx, y: moon.y + dy }, [radius, radius], GREY);
}

/** A black keep against the moon, with a light that wanders from window to window and bats that circle it. */
export function paintTower(list: DrawList, { moon: { x, y }, horizon }: Stage, time: number): void {
  for (let row = 0; row < 12; row++) list.fill(x - row - 1, y - 40 + 2 * row, 2 * row + 2, 2, BLACK);
  list.fill(x - 15, y - 17, 30, 10, BLACK);
  list.fill(x - 11, y - 7, 22, 40, BLACK);
  list.fill(x - 22, y + 30, 44, horizon - y - 30, BLACK);
  for (const dx of [-22, -15, 11, 18]) list.fill(x + dx, y + 25, 4, 5, BLACK);
  for (const dx of [-15, 12]) list.fill(x + dx, y - 20, 3, 3, BLACK);

  const windows = [
    [-2, -3],
    [-2, 15],
    [-15, 37],
    [11, 37],
  ] as const;
  windows.forEach(([dx, dy], index) => {
    const colour = (Math.floor(time / 2.5) + 1) % windows.length === index ? BROWN : YELLOW;
    list.fill(x + dx, y + dy + 1, 4, 6, colour);
    list.fill(x + dx + 1, y + dy, 2, 1, colour);
  });
  list.text('∩', x - 4, y + 45, YELLOW);

  for (const bat of [0, 1, 2]) {
    const turn = time * (0.5 + bat / 7) + bat * 2.3 + 0.4;
    const wings = BAT[Math.floor(time * 5 + bat) % 2]!;
    list.sprite(wings, x - 4 + Math.cos(turn) * (30 + 3 * bat), y - 32 + 12 * bat + Math.sin(2 * turn) * 4);
  }
}

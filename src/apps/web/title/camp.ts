import { hashPoint } from '../../../core/hash.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { BLACK, GREEN, LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, PINK, YELLOW } from '../../../glyphs/palette.ts';
import { FLAMES, FLOWER, HERO, MOONLIT, OAK, PINE, TOADSTOOL, TUFT } from './sprites.ts';
import type { Stage } from './stage.ts';

const STRIP = 4;

/** The near shore's height at a column. It falls away into a bay under the moon. */
function shoreAt({ horizon, fire, width }: Stage, x: number): number {
  const bay = Math.min(Math.max(0, x - fire.x - 10) ** 2 / 170, Math.max(0, width - x) ** 2 / 60 + 18, 62);
  return horizon + 12 + Math.round(bay + 2 * Math.sin(x / 23));
}

export function paintMeadow(list: DrawList, stage: Stage, time: number): void {
  const { width, height, fire } = stage;
  const flicker = Math.round(Math.sin(time * 5) + Math.sin(time * 3.1));
  for (let x = 0; x < width; x += STRIP) {
    const top = shoreAt(stage, x);
    list.fill(x, top, STRIP, height - top, BLACK);
    list.fill(x, top, STRIP, height - top, GREEN, '░');
    // The firelight is cut to the shore, column by column.
    const glow = (across: number, down: number, colour: number, shade?: '░' | '▒'): void => {
      const half = Math.round(down * Math.sqrt(Math.max(0, 1 - ((x + 10 - fire.x) / (across + flicker)) ** 2)));
      const from = Math.max(top, fire.y - 4 - half);
      list.fill(x, from, STRIP, fire.y - 4 + half - from, colour, shade);
    };
    glow(135, 52, GREEN, '▒');
    glow(92, 36, GREEN);
    glow(66, 24, LIGHT_GREEN, '░');
    glow(48, 17, LIGHT_GREEN, '▒');
    glow(32, 11, YELLOW, '▒');
    if (hashPoint(x, 5) % 3 === 0) list.sprite(TUFT, x - 2, top - 4);
  }
  paintPlants(list, stage);
}

function paintPlants(list: DrawList, { width, height, horizon, fire }: Stage): void {
  for (let y = horizon + 10, row = 0; y < height + 8; y += 17, row++) {
    for (let x = (row % 2) * 11 - 8; x < width; x += 22) {
      const luck = hashPoint(x, row, 6);
      const isInland = x < fire.x - 104 || y > horizon + 100 || (x > width - 34 && row > 1);
      if (!isInland || luck % 5 < 2) continue;
      const isFirelit = Math.hypot(x - fire.x, 2 * (y - fire.y)) < 170;
      const tree = isFirelit && luck % 5 === 2 ? OAK : PINE;
      list.sprite(tree, x + ((luck >>> 4) % 8), y - ((luck >>> 8) % 7), isFirelit ? undefined : MOONLIT);
    }
  }
  list.sprite(TOADSTOOL, fire.x - 76, fire.y + 3);
  list.sprite(TOADSTOOL, fire.x + 38, fire.y - 2);
  list.sprite(FLOWER, fire.x - 90, fire.y - 26);
  list.sprite(FLOWER, fire.x - 36, fire.y + 2);
  list.sprite(FLOWER, fire.x + 30, fire.y - 22);
}

const SMOKE = '♦♪☼♥?♣Ω♫@§';
const SMOKE_COLOURS = [YELLOW, YELLOW, LIGHT_RED, PINK, LIGHT_GREEN, LIGHT_CYAN, PINK];

/** The hero, and a fire whose smoke is glyphs. */
export function paintCamp(list: DrawList, { fire, horizon, width }: Stage, time: number): void {
  const rise = Math.min(190, horizon * 0.62);
  Array.from(SMOKE).forEach((glyph, index) => {
    const age = (time / 16 + index / SMOKE.length) % 1;
    const x = fire.x - 4 + Math.sin(age * 11) * 7 + age ** 4 * width * 0.12;
    const y = fire.y - 38 - rise * (age - age ** 4 / 5);
    const colour = SMOKE_COLOURS[index % SMOKE_COLOURS.length]!;
    list.text(age > 0.97 ? '·' : age > 0.94 ? '•' : glyph, x, y, colour, { outlined: true });
  });
  list.sprite(HERO[Math.floor(time * 1.2) % 2]!, fire.x - 68, fire.y - 34, undefined, 2);
  list.sprite(FLAMES[Math.floor(time * 6) % FLAMES.length]!, fire.x - 18, fire.y - 32, undefined, 2);
  for (let spark = 0; spark < 4; spark++) {
    const age = (time * 0.7 + spark / 4) % 1;
    const x = fire.x + (spark - 1.5) * (4 + 6 * age) + Math.sin(age * 9 + spark) * 2;
    list.fill(x, fire.y - 24 - age * 24, 2, 2, age < 0.5 ? YELLOW : LIGHT_RED);
  }
}

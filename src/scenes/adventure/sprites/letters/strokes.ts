// What the letters' words do to a tile.
import { clamp } from '../../../../core/grid.ts';
import { figure, flat, type Sprite } from '../../../../glyphs/sprite.ts';
import { arc } from '../dots.ts';
import type { EffectLook } from '../effects.ts';

/** Frames that play once, this many ticks each. */
function playing(frames: readonly Sprite[], ticks = 3): EffectLook {
  return (list, _effect, x, y, age) => list.sprite(frames[clamp(Math.floor(age / ticks), 0, frames.length - 1)]!, x, y);
}

const figures = (...recipes: string[]): Sprite[] => recipes.map((recipe) => figure(recipe));

const FIRE = figures(
  '▲ 12 2 3 | ▲ 12 8 3 | ▲ 14 5 3 | • 15 5 5',
  '▲ 4 0 2 | ▲ 4 10 2 | ▲ 12 2 -4 | ▲ 12 8 -2 | ♦ 12 5 -10 | ♦ 12 2 2 | ♦ 12 8 2 | ▲ 14 5 -4 | ♥ 14 5 2 | • 15 5 2',
  '▲ 4 1 1 | ▲ 4 9 0 | ♦ 12 3 -7 | ♦ 12 8 -4 | ▲ 12 5 1 | • 14 5 2 | ∙ 14 7 -14',
  '♦ 4 4 -9 | • 8 9 -8 | ∙ 12 1 -4 | • 4 6 3',
);
const WATER = figures(
  '○ 11 5 3 | ~ 15 1 9 | ~ 15 9 9 | • 15 5 3',
  '▲ 9 1 3 | ▲ 9 9 3 | █ 9 5 -4 | │ 11 3 -4 | │ 15 6 -4 | ♣ 15 2 -12 | ♣ 11 8 -11 | ♣ 15 5 -14',
  '▲ 9 5 2 | ♣ 11 0 -7 | ♣ 15 10 -8 | • 15 5 -13 | ~ 11 0 10 | ~ 11 10 10',
  '• 11 -1 1 | • 11 11 0 | ∙ 15 5 -4 | ~ 9 5 9',
);
const EARTH = figures(
  '▲ 6 1 5 | ▲ 6 9 5 | ∙ 14 5 0',
  '▲ 6 0 2 | ▲ 6 10 3 | ▲ 6 3 2 | ▲ 6 7 2 | ▲ 6 5 -3 | ▲ 7 5 -7 | ▲ 10 0 -2 | ▲ 10 10 -1 | ∙ 15 4 -8',
  '▲ 6 1 3 | ▲ 6 9 3 | ▲ 6 5 0 | ▲ 7 5 -3 | ∙ 6 -2 -8 | ∙ 6 12 -9',
  '• 6 0 4 | • 6 9 5 | ∙ 7 5 1',
);
const VOID = [
  '█ 15 0 0 | █ 15 9 0',
  '█ 13 0 0 | █ 13 9 0 | ▬ 15 0 -6 | ▬ 11 9 -1 | ─ 15 4 4',
  '▒ 13 0 0 | ▒ 5 9 0 | ▬ 11 -3 -5 | ▬ 15 12 0',
  '░ 5 0 0 | ░ 5 9 0 | - 11 2 -3 | - 13 10 3',
].map((recipe) => flat(recipe));
const DOUBT = figures('? 15 5 0', '☼ 11 5 -1 | ? 15 4 -4 | ? 15 5 -4', '? 11 4 -7 | ? 11 5 -7', '∙ 11 5 -7');

const disc = (x: number, y: number, radius: number, colour: number): ReturnType<typeof arc> =>
  Array.from({ length: radius }, (_, ring) => arc(x, y, ring + 0.5, ring + 0.5, 0, 1, colour)).flat();
const BOULDER = figure(disc(8, 0, 17, 8), disc(6, -2, 14, 7), disc(1, -8, 4, 15), '~ 8 7 4 | ~ 8 -3 7 | ♣ 2 12 -18');
const FALL_TICKS = 8;

export const STROKE_LOOKS: Readonly<Record<string, EffectLook>> = {
  'spelt-fire': playing(FIRE),
  'spelt-water': playing(WATER),
  'spelt-earth': playing(EARTH),
  'spelt-void': playing(VOID),
  'spelt-doubt': playing(DOUBT),
  'full-stop': (list, _effect, x, y, age) => list.sprite(BOULDER, x, y - 6 * Math.max(0, FALL_TICKS - age)),
};

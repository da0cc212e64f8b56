import { RIPPLE_TICKS } from '../../../adventure/combat/effects.ts';
import type { EffectView } from '../../../adventure/view/view.ts';
import { OPPOSITE, STEPS, clamp, type Direction } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { figure, flat, type Sprite } from '../../../glyphs/sprite.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../tile.ts';
import { arc } from './dots.ts';

/** Draws an effect whose tile has its top left at a pixel. `age` is in ticks, with its fraction. */
export type EffectLook = (list: DrawList, effect: EffectView, x: number, y: number, age: number) => void;

/** A missile glides in from the tile behind it, and may leave a tail. */
function flying(sprites: Record<Direction, Sprite>, pace: number, tail = 0): EffectLook {
  return (list, { direction }, x, y, age) => {
    const back = STEPS[OPPOSITE[direction]];
    const lag = 1 - (((age - 1) / pace) % 1);
    for (let piece = clamp(Math.floor(age / pace) - 1, 0, tail); piece >= 0; piece--) {
      const tiles = piece + lag * 0.5;
      list.sprite(sprites[direction], x + back.x * tiles * TILE_WIDTH, y + back.y * tiles * TILE_HEIGHT);
    }
  };
}

const alongOrAcross = (along: Sprite, across: Sprite): Record<Direction, Sprite> => ({
  east: along,
  west: along,
  north: across,
  south: across,
});

const ARROWS = {
  east: figure('─ 6 2 0 | → 15 9 0 | > 12 -1 1'),
  west: figure('─ 6 7 0 | ← 15 1 0 | < 12 11 1'),
  north: figure('↑ 15 5 -2 | ∙ 6 5 2 | ∙ 6 5 4 | ∙ 12 5 6'),
  south: figure('↓ 15 5 3 | ∙ 6 5 -2 | ∙ 6 5 -4 | ∙ 12 5 -6'),
};
const SPARK = figure('☼ 13 5 0 | • 15 5 0');
const RAY = alongOrAcross(
  flat('▬ 13 0 -2 | ▬ 13 11 -2 | ▬ 13 5 -2 | ─ 15 0 0 | ─ 15 9 0 | ─ 15 0 1 | ─ 15 9 1'),
  flat('│ 13 3 0 | │ 13 7 0 | │ 15 5 0'),
);

const rings = new Map<number, Sprite>();

/** A ring around a tile's middle. Its radius is in thirds of a tile. */
function ringSprite(thirds: number): Sprite {
  const around = (inset: number, colour: number): ReturnType<typeof arc> =>
    arc(8, 7, (thirds * TILE_WIDTH) / 3 - inset, (thirds * TILE_HEIGHT) / 3 - inset, 0, 1, colour);
  if (!rings.has(thirds))
    rings.set(
      thirds,
      flat(
        around(4, 9).filter((_, index) => index % 4 === 0),
        around(2, 11),
        around(0, 15),
      ),
    );
  return rings.get(thirds)!;
}

export const EFFECT_LOOKS: Readonly<Record<string, EffectLook>> = {
  arrow: flying(ARROWS, 1),
  spark: flying(alongOrAcross(SPARK, SPARK), 2),
  ray: flying(RAY, 1, 3),
  wave: (list, { range }, x, y, age) =>
    list.sprite(ringSprite(Math.min(3 * range + 1, Math.round((3 * age) / RIPPLE_TICKS) + 1)), x, y),
};

import { OPPOSITE, STEPS, clamp } from '../../../../core/grid.ts';
import type { DrawList } from '../../../../glyphs/draw-list.ts';
import { UNCHANGED, swap, type Ramp } from '../../../../glyphs/palette.ts';
import type { EffectView } from '../../engine/view/view.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from '../tile.ts';
import type { Missile } from './missiles.ts';
import { MATERIALS } from './ramps.ts';

/** Draws an effect whose tile has its top left at a pixel. `age` is in ticks, with its fraction. */
export type EffectLook = (list: DrawList, effect: EffectView, x: number, y: number, age: number) => void;

export const HOSTILE = swap({ 15: 4, 7: 0 });
const FLAME = swap({ 15: 14, 7: 12 });
/** Magic shines brighter than gear of the same material. */
const GLOWS: Readonly<Record<string, Ramp>> = {
  ...MATERIALS,
  fire: FLAME,
  water: swap({ 15: 11, 7: 9 }),
  void: swap({ 15: 13, 7: 5 }),
};
const SPECTRUM = ['fire', 'earth', 'water', 'ruby'];

/** Effects are drawn in white and grey, and take their element's colours, or else `plain`. */
export function glowOf({ element }: EffectView, age: number, plain: Ramp): Ramp {
  return GLOWS[element === 'rainbow' ? frameOf(SPECTRUM, age, 0.1) : (element ?? '')] ?? plain;
}

/** Visits evenly spaced points around a tile. The radius is in tiles, and the first point's angle in turns. */
/** A missile glides in from the tile behind it, and may leave a tail. */
export function flying(sprites: Missile, pace: number, tail = 0, plain = UNCHANGED): EffectLook {
  return (list, effect, x, y, age) => {
    const back = STEPS[OPPOSITE[effect.direction]];
    const lag = 1 - (((age - 1) / pace) % 1);
    for (let piece = clamp(Math.floor(age / pace) - 1, 0, tail); piece >= 0; piece--) {
      const tiles = piece + lag * 0.5;
      const [left, top] = [x + back.x * tiles * TILE_WIDTH, y + back.y * tiles * TILE_HEIGHT];
      list.sprite(sprites[effect.direction], left, top, glowOf(effect, age, plain));
    }
  };
}

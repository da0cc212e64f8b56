import { swap } from '../../../../../glyphs/palette.ts';
import { RIPPLE_TICKS } from '../../../engine/combat/areas.ts';
import type { EffectView } from '../../../engine/view/view.ts';
import { emblemSprite, ringSprite } from '../../../scene/sprites/areas.ts';
import { flying, glowOf, type EffectLook } from '../../../scene/sprites/effects.ts';
import { ARROW, SPARK } from '../../../scene/sprites/missiles.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../../scene/tile.ts';

export const MAGIC = swap({ 7: 11 });

export function around(count: number, radius: number, turn: number, visit: (dx: number, dy: number) => void): void {
  for (let index = 0; index < count; index++) {
    const angle = 2 * Math.PI * (turn + index / count);
    visit(radius * TILE_WIDTH * Math.cos(angle), radius * TILE_HEIGHT * Math.sin(angle));
  }
}

export const spread = ({ range }: EffectView, age: number): number =>
  Math.min(3 * range + 1, Math.round((3 * age) / RIPPLE_TICKS) + 1);

/** A hero's wave, whose radius in thirds of a tile is `thirdsAt`. Its element's emblems ride on it. */
export function rippling(thirdsAt: typeof spread): EffectLook {
  return (list, effect, x, y, age) => {
    const thirds = thirdsAt(effect, age);
    list.sprite(ringSprite(thirds), x, y, glowOf(effect, age, MAGIC));
    around(2 + thirds, thirds / 3, 0, (dx, dy) => list.sprite(emblemSprite(effect.element), x + dx, y + dy));
  };
}

export const FIRST_EFFECT_LOOKS: Readonly<Record<string, EffectLook>> = {
  arrow: flying(ARROW, 1),
  spark: flying(SPARK, 2),
  wave: rippling(spread),
};

import type { Ramp } from '../../../../../glyphs/palette.ts';
import { altered, figure, type Sprite } from '../../../../../glyphs/sprite.ts';
import { recoloured } from '../../../../../glyphs/stack.ts';
import type { PropLook } from '../../../scene/sprites/props.ts';
import type { SceneryLook } from '../../../scene/sprites/scenery-look.ts';

export const dyed = (sprite: Sprite, ramp: Ramp): Sprite => altered(sprite, (layers) => recoloured(layers, ramp));

export const tinted = ({ frames }: SceneryLook, ramp: Ramp): SceneryLook => ({
  frames: frames.map((frame) => dyed(frame, ramp)),
  isWild: true,
});

/** The gate before a last boss, in two colours. */
export function gateLook(bars: number, jewel: number): PropLook {
  const posts = `│ ${bars} -4 -2 | │ ${bars} 13 -2 | ♦ ${jewel} -4 -12 | ♦ ${jewel} 13 -12`;
  const open = figure(posts);
  const shut = figure(
    posts,
    `║ ${bars} 1 -1 | ║ ${bars} 9 -1 | ═ ${bars} 0 -5 | ═ ${bars} 9 -5 | ─ ${bars} 0 5 | ─ ${bars} 9 5 | ☻ ${jewel} 5 0 | ■ ${jewel} 5 0 | ! 0 5 2`,
  );
  return { sprite: ({ isOpen }) => (isOpen ? open : shut), glow: 2 };
}

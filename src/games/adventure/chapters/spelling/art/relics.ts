import { STEPS } from '../../../../../core/grid.ts';
import { figure, figures, flat, type Sprite } from '../../../../../glyphs/sprite.ts';
import { ORBIT_TICKS } from '../../../engine/companions/orbit.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { arc } from '../../../scene/sprites/dots.ts';
import { flying, type EffectLook } from '../../../scene/sprites/effects.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from '../../../scene/tile.ts';

/** Stays on its tile, and changes frame every few ticks. */
function flickering(sprites: readonly Sprite[], ticks: number): EffectLook {
  return (list, effect, x, y, age) => list.sprite(frameOf(sprites, age + effect.x + effect.y, 1 / ticks), x, y);
}

const SPINS = figures('< 6 6 1 | < 14 5 0', '^ 6 6 6 | ^ 14 5 5', '> 6 6 1 | > 14 5 0', 'v 6 6 0 | v 14 5 -1');
const boomerang: EffectLook = (list, { direction }, x, y, age) => {
  const lag = (1 - (((age - 1) / 2) % 1)) / 2;
  const step = STEPS[direction];
  list.sprite(frameOf(SPINS, age, 0.6), x - lag * step.x * TILE_WIDTH, y - lag * step.y * TILE_HEIGHT);
};

const MOON = figure('☻ 14 5 0 | ■ 14 6 -1 | • 14 5 1 | ∙ 6 4 -2 | ∙ 6 7 1');

export const RELIC_ART: Pick<Art, 'effects' | 'conditions'> = {
  effects: {
    'wraith-blade': flying(
      {
        north: flat('∩ 3 5 4 | ^ 11 5 4 | ^ 15 5 2'),
        east: flat(') 3 2 0 | ) 11 6 0 | ) 15 8 0'),
        south: flat('u 3 5 -4 | v 11 5 -1 | v 15 5 1'),
        west: flat('( 3 8 0 | ( 11 4 0 | ( 15 2 0'),
      },
      1,
      1,
    ),
    splinter: flying(
      { north: figure('↑ 11 5 0'), east: figure('→ 11 5 0'), south: figure('↓ 11 5 0'), west: figure('← 11 5 0') },
      2,
    ),
    boomerang,
    'returning-boomerang': boomerang,
    lightning: flickering(figures('/ 14 1 -3 | \\ 15 6 -3 | / 14 9 1', '\\ 14 1 1 | / 15 6 1 | \\ 14 10 -3'), 2),
    'burning-oil': flickering(
      [flat('▬ 4 5 3 | ♠ 12 2 1 | ♦ 12 9 2 | ∙ 14 2 2'), flat('▬ 4 5 3 | ♦ 12 2 2 | ♠ 12 9 0 | ∙ 14 9 1')],
      5,
    ),
    echo: (list, { id }, x, y, age) =>
      void list.text('♪', x + 8 * (id % 3) - 4, y - 22 + age / 2, 13, { outlined: true }),
    moon(list, _effect, x, y, age) {
      const angle = (2 * Math.PI * age) / ORBIT_TICKS;
      list.sprite(MOON, x + 1.15 * TILE_WIDTH * Math.cos(angle), y + 1.15 * TILE_HEIGHT * Math.sin(angle));
    },
  },
  conditions: {
    veiled: [0, 0.17, 0.33].map((turn) =>
      flat(arc(8, 5, 12, 14, turn, turn + 0.3, 11), arc(8, 5, 12, 14, turn + 0.5, turn + 0.8, 11)),
    ),
    charged: figures('/ 14 -4 -8 | \\ 14 13 0', '\\ 14 -4 0 | / 14 13 -8'),
    daring: figures('! 12 14 -14', '! 14 14 -15'),
    drumming: figures('♪ 10 -6 -10', '♫ 10 14 -12'),
    bristling: figures('^ 13 -5 -4 | ^ 13 14 -4', '^ 5 -5 -5 | ^ 5 14 -5'),
    thirsting: figures('♥ 12 14 -12', '♥ 4 14 -12'),
    anchored: [figure('┴ 7 -5 6 | ┴ 7 14 6')],
  },
};

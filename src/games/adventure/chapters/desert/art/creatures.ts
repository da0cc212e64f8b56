import { figure, type Sprite } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { posed, type CreatureLook } from '../../../scene/sprites/creature-look.ts';
import { blob, dot } from '../../../scene/sprites/dots.ts';
import { frameOf } from '../../../scene/tile.ts';
import { dressed, TURBAN } from '../../base/art/folk.ts';
import { campLooks, tribal } from '../../tribes/art/folk.ts';

/** The true one has a shadow. */
function mirage(shadow: string): CreatureLook {
  return {
    sprite: posed({
      body: `${shadow}☻ 11 5 -8 | ▼ 3 5 -1 | ▬ 11 2 -5 | ▬ 11 9 -5 | ▬ 13 3 -16 | ▬ 13 8 -16 | ♠ 13 5 -15 | ∙ 14 5 -14`,
      idle: ['~ 11 3 9 | ∙ 3 -2 -1 | ∙ 3 12 -3', '~ 11 7 9 | ∙ 3 -2 -3 | ∙ 3 12 -1'],
      windUp: '☼ 15 -3 -9 | ☼ 15 13 -9 | ~ 15 5 9',
      face: '∙ 1 3 -10 | ∙ 1 7 -10',
      fierceFace: '• 12 3 -10 | • 12 7 -10',
    }),
  };
}

/** Rings that sway, from the hole up to a round mouth full of teeth. */
function worm(sway: number, gape: number): Sprite {
  const rings = [11, 6, 1].flatMap((y, ring) => [
    ...blob(9 + sway * (ring - 1), y, 6, 4, 5),
    ...blob(8 + sway * (ring - 1), y - 1, 4, 2, 13),
  ]);
  const x = 9 + 2 * sway;
  const teeth = [-3, 0, 3].flatMap((dx) => [dot(x + dx - 1, -7 - gape, 15), dot(x + dx - 1, gape - 9, 15)]);
  return figure(blob(9, 13, 11, 3, 6), rings, blob(x, -7, 8, gape + 3, 13), blob(x, -7, 6, gape, 4), teeth);
}

const WORMS = [worm(-1, 4), worm(0, 5), worm(1, 4), worm(0, 5)];
const GAPING = worm(0, 6);
const MOUNDS = ['∙ 6 -2 -1 | ∙ 6 12 -4', '∙ 6 0 -5 | ∙ 6 13 0'].map((spray) =>
  figure('▲ 6 0 4 | ▲ 6 10 4 | ♠ 6 5 2 | ▬ 6 5 3 | ^ 14 5 6 | ▲ 13 5 -3', spray),
);

export const DESERT_CREATURES: Art['creatures'] = {
  scorpion: {
    sprite: posed({
      body: '▬ 4 2 1 | ▬ 12 3 0 | ▬ 12 7 0 | " 4 2 12 | " 4 7 12 | • 4 -2 0 | • 12 -3 -3 | • 12 -2 -6 | ∙ 15 9 0',
      idle: ['• 12 1 -8 | ` 15 5 -1 | c 12 14 0 | c 4 12 -4', '• 12 1 -9 | ` 15 5 -2 | c 12 14 -1 | c 4 12 -3'],
      windUp: '• 12 0 -10 | • 12 3 -11 | ► 15 9 -11 | < 12 14 2',
      inProfile: true,
    }),
  },
  vulture: {
    floats: true,
    sprite: posed({
      body: '♥ 8 5 1 | ▬ 15 6 -5 | • 13 7 -6 | ∙ 13 6 -4 | ∙ 14 11 -6 | · 14 11 -4 | · 0 8 -7 | " 14 5 12',
      idle: ['◄ 8 -2 -4 | ► 8 12 -2 | " 7 -2 4 | " 7 13 6', '◄ 8 -2 1 | ► 8 12 1 | " 7 -2 10 | " 7 13 10'],
      windUp: '▲ 8 -1 -8 | ▲ 8 2 -11 | ∙ 12 8 -7 | ` 7 -2 -6',
      inProfile: true,
    }),
  },
  mirage: mirage('▬ 0 2 5 | ▬ 0 9 5 | '),
  'mirage-double': mirage(''),
  salamander: {
    sprite: posed({
      body: '▬ 12 2 1 | ▬ 12 6 1 | ■ 12 11 1 | ∙ 12 15 2 | ∙ 14 1 2 | ∙ 14 5 2 | ∙ 15 12 -1 | • 12 -2 0 | ∙ 12 -3 -3',
      idle: ['∙ 12 0 6 | ∙ 12 9 6 | ♦ 14 -3 -7', '∙ 12 3 6 | ∙ 12 7 6 | ♦ 14 -2 -8'],
      perSecond: 6,
      windUp: '▲ 14 2 -3 | ▲ 14 7 -4 | ♦ 15 -3 -8 | < 15 16 1',
      inProfile: true,
    }),
  },
  fumarole: {
    sprite: posed({
      body: '▲ 8 -1 5 | ▲ 8 11 5 | ▄ 8 4 0 | ▲ 8 2 0 | ▲ 8 8 0 | ▲ 7 1 3 | ▬ 8 5 -4 | ▬ 12 5 -7 | - 14 5 -5 | ∙ 14 3 2 | ∙ 14 8 2 | : 12 10 3',
      idle: ['• 7 4 -10 | ∙ 8 7 -15', '• 7 6 -12 | ∙ 7 3 -17'],
      windUp: '☻ 12 5 -13 | • 14 5 -13 | ∙ 12 -1 -9 | ∙ 12 11 -10',
    }),
  },
  'sand-worm': {
    sprite: ({ guise, isWindingUp, time }) =>
      guise === undefined ? (isWindingUp ? GAPING : frameOf(WORMS, time, 4)) : frameOf(MOUNDS, time, 8),
  },
};

const CAMEL = posed({
  body: '▬ 14 0 -2 | ▬ 14 5 -2 | ▬ 14 0 0 | ▬ 14 5 0 | ♠ 14 2 -5 | ■ 14 10 -3 | ■ 14 11 -8 | ▬ 14 14 -13 | · 0 13 -11 | ■ 13 2 -2 | - 11 2 0 | ∙ 6 -4 1 | ∙ 6 10 -14',
  idle: ['! 6 -1 5 | ! 14 6 5 | ∙ 6 17 -9', '! 6 -1 5 | ! 14 6 5 | ∙ 6 17 -8'],
  windUp: '∙ 15 19 -10',
  inProfile: true,
});

export const DESERT_FOLK: Art['folk'] = {
  ...campLooks('desert', 3, TURBAN),
  camel: { sprite: CAMEL },
  'sand-scribe': dressed(1, 15, TURBAN, '▄ 15 13 -4 | = 8 13 0 | / 11 15 -7 | • 14 11 3'),
  'fire-guard': tribal(
    'fire',
    6,
    '▬ 7 3 -11 | ▬ 7 8 -11 | ♦ 12 5 -14 | ▼ 15 5 3',
    '│ 6 14 0 | ▲ 15 14 -12 | • 14 13 3',
  ),
  'fire-stoker': tribal(
    'fire',
    8,
    '· 0 1 -1 | · 0 9 -2 | ▲ 12 5 -12',
    '│ 8 14 -2 | ♠ 7 14 -9 | ∙ 12 14 -11 | • 14 13 3',
  ),
  'fire-potter': tribal('fire', 2, '- 15 5 -7 | = 15 5 5', '☻ 6 14 3 | ▬ 6 14 -5 | ~ 14 14 7'),
  'fire-wormcaller': tribal('fire', 5, '" 15 5 8 | ▲ 15 0 -11 | ▲ 15 10 -11', '■ 6 14 4 | ▬ 15 14 -2 | / 15 15 -5'),
  'fire-cook': tribal('fire', 15, '♥ 12 -2 -4 | ♥ 12 13 -4 | ∙ 10 5 4', '▬ 7 14 1 | ∙ 4 12 -1 | ∙ 4 16 -1 | ∙ 4 14 -3'),
  'fire-child': tribal('fire', 10, '• 12 -2 -9 | • 12 12 -9 | ∙ 14 5 -11'),
};

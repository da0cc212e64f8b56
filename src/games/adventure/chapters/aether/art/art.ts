import { STEPS } from '../../../../../core/grid.ts';
import { BLACK, LIGHT_CYAN, WHITE, ramp } from '../../../../../glyphs/palette.ts';
import { figure, figures, flat, flats } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { posed } from '../../../scene/sprites/creature-look.ts';
import type { EffectLook } from '../../../scene/sprites/effects.ts';
import { looping, plain } from '../../../scene/sprites/props.ts';
import { still, swaying, wild } from '../../../scene/sprites/scenery-look.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from '../../../scene/tile.ts';
import { dressed } from '../../base/art/folk.ts';
import { PLANT_LOOKS } from '../../base/art/plants.ts';
import { gateLook, tinted } from '../../outlands/art/shared.ts';
import { GUST_PACE } from '../wind.ts';

const PALE = ramp('0 8 7 7 8 8 8 7 8 7 15 15 15 15 15 15');
const PUFF = '▬ 7 8 0 | ▬ 7 3 0 | ▬ 15 2 -2 | ∟ 15 8 -2 | - 7 10 3 | • 15 -2 1 | _ 15 8 -5 | ↔ 15 5 -1 | ─ 15 9 2';
const BLOCK = '█ 7 0 0 | █ 7 9 0';
const WALL = {
  top: flat('█ 15 0 0 | █ 15 9 0 | ─ 7 0 0 | ─ 7 9 0 | ─ 7 0 8 | ─ 7 9 8 | : 7 1 -4 | : 7 9 4'),
  face: flat(
    BLOCK,
    '▀ 15 0 -3 | ▀ 15 9 -3 | │ 8 -1 2 | │ 8 5 2 | │ 8 11 2 | ▀ 15 0 -2 | ▀ 15 9 -2 | ─ 14 0 -3 | ─ 14 9 -3 | ─ 0 0 8 | ─ 0 9 8',
  ),
};
const FACE =
  '▬ 8 1 4 | ▬ 8 10 4 | ▬ 8 5 4 | █ 7 2 -3 | █ 7 8 -3 | ☻ 15 2 -10 | ☻ 15 8 -10 | ▄ 15 2 -11 | ▄ 15 8 -11 | ▄ 15 5 -17 | - 8 5 -2';

const OLD_WORD = [0, 1].map((sway) =>
  figure(
    '☻ 15 3 -4 | ☻ 15 7 -4 | ▄ 15 2 -6 | ▄ 15 8 -6 | ■ 15 5 -6',
    `▼ 15 ${1 + sway} 5 | ▼ 15 ${8 + sway} 5 | ∞ 6 5 -5 | ∙ 0 3 -5 | ∙ 0 7 -5 | ~ 8 5 7 | ▬ 8 5 -14 | ─ 8 2 -9 | ─ 8 8 -9`,
  ),
);

/** Three streaks, which glide in from the tile behind. */
const gust: EffectLook = (list, { direction, x: column, y: row }, x, y, age) => {
  const step = STEPS[direction];
  const lag = 1 - ((age / GUST_PACE) % 1);
  for (let streak = 0; streak < 3; streak++) {
    const along = -lag * (step.x ? TILE_WIDTH : TILE_HEIGHT) + 3 * ((column * step.y + row * step.x + streak * 2) & 3);
    const [left, top] = step.x ? [x + along * step.x, y + 2 + 5 * streak] : [x + 2 + 6 * streak, y + along * step.y];
    const [width, height] = step.x ? [14, 1] : [1, 13];
    list.fill(left + step.y * step.y, top + step.x * step.x, width, height, streak === 1 ? BLACK : LIGHT_CYAN);
    list.fill(left, top, width, height, WHITE);
  }
};

export const AETHER_ART: Partial<Art> = {
  grounds: {
    sky: { colour: 9, rank: 0.6, isGulf: true, details: flats('· 11 1 -4', '· 15 9 3', '· 11 6 1') },
    cloud: {
      ledge: flat(
        '▄ 0 0 -6 | ▄ 0 9 -6 | ▒ 8 0 0 | ▒ 8 8 0 | ▀ 15 0 -1 | ▀ 15 9 -1 | • 15 -1 -1 | • 15 5 0 | • 15 11 -1 | ~ 7 1 2 | ~ 7 10 1',
      ),
      colour: 7,
      rank: 7.2,
      details: flats('~ 15 5 6', '+ 15 5 0', '~ 15 1 3 | ~ 15 7 3', '· 15 2 -3 | · 15 9 4'),
    },
    marble: {
      colour: 15,
      pattern: flat('─ 7 0 8 | ─ 7 9 8 | │ 7 13 0 | │ 15 12 -1'),
      details: flats('~ 7 3 5', '· 7 6 -2 | · 7 2 3'),
    },
    skyway: {
      ledge: flat('▀ 1 0 -2 | ▀ 1 9 -2 | ─ 0 0 -2 | ─ 0 9 -2 | ▼ 1 5 -1'),
      colour: 3,
      pattern: flat('─ 11 0 -7 | ─ 11 9 -7 | ─ 1 0 8 | ─ 1 9 8 | │ 1 13 0 | │ 3 12 -1'),
      details: flats('/ 11 4 0', '+ 15 5 0'),
    },
  },
  scenery: {
    'cloud-tree': tinted(PLANT_LOOKS.oak!, PALE),
    'frost-fir': tinted(PLANT_LOOKS.pine!, PALE),
    'star-lamp': {
      ...still('│ 8 5 0 | ▬ 8 5 4 | ▬ 15 5 -10'),
      flames: figures('☼ 14 5 -13 | • 15 5 -13', '+ 14 5 -14 | ♦ 14 5 -13 | • 15 5 -13'),
    },
    'pearl-wall': { frames: [WALL.face], joined: (like) => (like & 4 ? WALL.top : WALL.face) },
    'aether-vein': {
      ...wild('▬ 8 1 4 | ▬ 8 9 4 | ▲ 11 0 2 | ▲ 11 10 1 | ♦ 3 6 1 | ♦ 15 5 -6 | ♦ 11 6 -3 | ♦ 15 4 -2 | ! 15 9 -1'),
      flames: flats('+ 15 0 -9', '· 15 11 -8', '· 11 2 -10', '+ 11 10 -10'),
    },
    puff: swaying(PUFF, `${PUFF} | · 7 14 2`),
    feather: swaying('ƒ 15 5 0 | / 15 4 1', 'ƒ 15 6 -1 | / 15 5 0'),
  },
  props: {
    oracle: looping(
      1.5,
      ['∙ 3 2 -9 | ∙ 3 8 -9 | ? 3 5 -22', '• 11 2 -9 | • 11 8 -9 | ? 11 5 -23'].map((eyes) => figure(FACE, eyes)),
    ),
    epitaph: plain(
      '☻ 8 6 -2 | ☻ 15 3 -2 | ☻ 15 5 -2 | ▄ 8 6 -2 | ▄ 15 3 -2 | ▄ 15 4 -2 | ▬ 8 1 4 | ▬ 8 10 4 | ▬ 8 5 4 | ≡ 3 4 -1',
    ),
    'pearl-gate': gateLook(15, 11),
  },
  effects: { gust },
  creatures: {
    zephyr: {
      sprite: posed({
        body: '☻ 11 0 1 | ☻ 11 10 1 | ☻ 15 2 -3 | ☻ 15 8 -3 | ■ 15 2 -2 | ■ 15 8 -2 | ▄ 15 5 -4 | ☻ 15 5 -5 | ■ 11 0 2 | ■ 11 10 2',
        idle: ['~ 11 0 12 | ~ 15 8 13', '~ 15 2 13 | ~ 11 10 12'],
        windUp: '♥ 12 -1 2 | ♥ 12 11 2',
        face: '∙ 0 2 -4 | ∙ 0 8 -4 | • 3 5 1',
        fierceFace: '- 0 1 -4 | - 0 9 -4 | o 0 5 0',
      }),
      floats: true,
    },
    wraith: {
      sprite: posed({
        body: '☻ 1 5 -6 | ▲ 1 5 -10 | ▄ 1 3 -7 | ▄ 1 7 -7 | ▀ 9 3 5 | ▀ 1 7 5 | ■ 0 5 -4 | • 9 -1 0 | • 9 11 0',
        idle: ['▼ 9 2 5 | ▼ 1 8 4', '▼ 9 3 4 | ▼ 1 9 5'],
        windUp: '▼ 9 5 5 | w 15 -3 -6 | w 15 13 -6',
        face: '∙ 11 3 -5 | ∙ 11 7 -5',
        fierceFace: '∙ 12 3 -5 | ∙ 12 7 -5',
      }),
      floats: true,
    },
    obelisk: {
      sprite: posed({
        body: '█ 8 7 -2 | █ 15 3 -2 | ▄ 15 3 -12 | ▄ 8 7 -12 | ▲ 6 7 -13 | ▲ 14 4 -13 | ▲ 14 5 -16 | ▬ 7 1 4 | ▬ 8 10 4 | ▬ 7 5 4 | ≡ 7 3 1',
        idle: ['· 15 4 -16', '· 14 4 -16'],
        perSecond: 1,
        windUp: '! 12 -4 -6 | ! 12 14 -6',
        face: '■ 0 5 -6 | • 14 5 -6',
        fierceFace: '■ 0 5 -6 | • 12 5 -6',
      }),
    },
    thunderhead: {
      sprite: posed({
        body: '☻ 1 0 -3 | ☻ 1 10 -3 | ■ 1 0 -3 | ■ 1 10 -3 | ☻ 9 3 -7 | ☻ 9 8 -6 | ■ 9 3 -7 | ■ 9 8 -6 | ▄ 1 5 -7',
        idle: [': 11 1 5 | : 11 9 3 | / 14 5 4', ': 11 1 3 | : 11 9 5 | \\ 14 5 4'],
        perSecond: 5,
        windUp: '► 14 4 3 | ◄ 14 6 6 | ▼ 15 5 9',
        face: '• 15 2 -4 | • 15 8 -4 | ∙ 0 2 -3 | ∙ 0 8 -3',
        fierceFace: '• 14 2 -4 | • 14 8 -4',
      }),
      floats: true,
    },
  },
  folk: {
    'kite-flyer': dressed(
      9,
      14,
      '♥ 14 -2 -4 | ♥ 14 13 -4 | ~ 12 5 6',
      '│ 8 13 -4 | ♦ 12 13 -15 | ♦ 12 15 -15 | ♦ 14 14 -18 | • 14 12 3',
    ),
    'old-word': {
      sprite: ({ time }) => frameOf(OLD_WORD, time, 1.5),
      floats: true,
    },
  },
};

import { swap } from '../../../../../glyphs/palette.ts';
import { figure, flat, together } from '../../../../../glyphs/sprite.ts';
import { recoloured, stack } from '../../../../../glyphs/stack.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { looping, plain, type PropLook } from '../../../scene/sprites/props.ts';
import { dressed } from '../../base/art/folk.ts';
import { PROP_LOOKS } from '../../base/art/props.ts';
import { CITY_GROUNDS, CITY_SCENERY } from './scenery.ts';

const ARCH = stack(
  '█ 7 -4 0 | █ 7 13 0 | █ 7 -4 -10 | █ 7 13 -10 | ▄ 15 -2 -22 | ▄ 15 5 -25 | ▄ 15 11 -22 | │ 15 -6 -1 | │ 15 -6 -8 | │ 8 16 -1 | │ 8 16 -8 | █ 1 1 0 | █ 1 8 0 | █ 1 1 -7 | █ 1 8 -7 | ▬ 1 5 -18',
);
const SPARKS = ['∙ 2 0 3 | · 15 10 -11', '∙ 2 9 4 | · 15 0 -4', '∙ 2 1 -12 | · 15 10 0'];

/** A gate of white stone. Its mode shows in its colour, and in the sign that floats in it. */
function portal(dark: number, bright: number, sign: string): PropLook {
  const paint = swap({ 1: dark, 2: bright });
  const frames = SPARKS.map((sparks) =>
    figure(recoloured([...ARCH, ...stack(`${sparks} | ${sign} | ♦ 2 5 -20`)], paint)),
  );
  return { ...looping(3, frames), glow: 3 };
}

function letter(sign: string): PropLook {
  const plinth = figure('▬ 7 2 4 | ▬ 7 8 4 | ▬ 15 5 2');
  const frames = [0, -1, -2, -1].map((lift, frame) =>
    together(
      plinth,
      figure(`${sign} 6 6 ${lift - 6} | ${sign} 14 4 ${lift - 7} | ${sign} 14 5 ${lift - 7}`),
      flat(`· 15 ${frame % 2 ? -2 : 13} ${-4 * frame}`),
    ),
  );
  return { ...looping(4, frames), glow: 2 };
}

export const CITY_ART: Partial<Art> = {
  grounds: CITY_GROUNDS,
  scenery: CITY_SCENERY,
  props: {
    'casual-portal': portal(2, 10, '♥ 15 5 -4'),
    'groups-portal': portal(1, 11, '☻ 15 1 -2 | ☻ 15 9 -6'),
    'tribes-portal': portal(5, 13, '⌂ 15 5 -4'),
    'free-for-all-portal': portal(4, 12, '/ 15 5 -4 | \\ 15 5 -4'),
    'letter-c': letter('C'),
    'letter-i': letter('I'),
    'letter-t': letter('T'),
    'letter-y': letter('Y'),
    'plot-chest': PROP_LOOKS['home-chest']!,
    'house-door': PROP_LOOKS.door!,
    postbox: plain(
      '█ 12 3 -1 | █ 12 6 -1 | ▬ 12 5 -13 | │ 4 10 -1 | ─ 0 5 -5 | ▬ 15 5 -2 | ▬ 8 3 4 | ▬ 8 8 4 | ∙ 14 4 -12',
    ),
  },
  folk: {
    mayor: dressed(
      4,
      15,
      '─ 8 1 -7 | ─ 8 9 -7 | ▄ 8 4 -16 | ▄ 8 6 -16 | ─ 12 5 -9 | v 14 5 2 | • 14 5 5 | ~ 15 5 4',
      '│ 6 14 2 | • 14 14 -5',
    ),
    registrar: dressed(1, 7, '∞ 15 5 -4 | ▼ 15 5 4', '■ 4 14 1 | ■ 4 14 3 | - 15 14 0 | / 15 -3 -4'),
    postmaster: dressed(
      9,
      6,
      '▬ 1 3 -11 | ▬ 1 8 -11 | ─ 1 8 -7 | ∙ 14 5 -9 | \\ 6 5 4',
      '▬ 15 14 -1 | ▬ 15 14 1 | · 12 14 2',
    ),
    outfitter: dressed(6, 12, '▬ 7 5 1 | = 8 5 4 | ▼ 12 5 2', '♦ 7 14 2 | • 7 14 1 | + 12 14 2'),
    grocer: dressed(2, 14, '▬ 15 5 2 | ─ 14 0 -7 | ─ 14 10 -7 | ─ 12 5 -8', '• 12 14 1 | · 10 14 -3'),
    angler: dressed(14, 8, '▲ 14 5 -11 | ─ 14 1 -7 | ─ 14 9 -7 | ▼ 7 5 2', '│ 6 14 -5 | α 11 17 0'),
  },
};

import type { Art } from '../../../scene/sprites/art.ts';
import { plain } from '../../../scene/sprites/props.ts';

const tablet = (sign: string): string => `█ 5 1 0 | █ 5 8 0 | ─ 13 1 -7 | ─ 13 8 -7 | ${sign} 15 5 1`;

const MODIFIER_SIGNS = {
  gilded: '☼',
  butterfingers: '¢',
  'cold-halos': '○',
  flyblown: '∞',
  'slim-pickings': '½',
  'tongue-tied': '&',
  'second-wave': '≈',
  heartless: '♥',
  'short-fuse': '‼',
  upwelling: '↑',
  'deep-cuts': '/',
  forgetful: '?',
};

export const FURNITURE_ART: Pick<Art, 'props' | 'items'> = {
  props: {
    'blood-altar': {
      ...plain('▄ 8 1 0 | ▄ 8 8 0 | ▬ 4 1 -1 | ▬ 4 10 -1 | ▬ 12 5 -1 | ! 12 0 3 | : 4 10 3 | ♥ 12 0 16 | 4 12 10 16'),
      glow: 2,
    },
  },
  items: {
    scar: '♥ 4 2 0 | ♥ 4 8 0 | ♥ 4 5 2 | ♦ 4 5 5 | / 15 5 1',
    sap: '♥ 2 2 0 | ♥ 2 8 0 | ♥ 2 5 2 | ♦ 2 5 5 | + 10 5 1',
    tempered: '▲ 12 5 -3 | │ 14 5 -1 | ║ 12 4 0 | │ 15 5 0 | ─ 6 4 5',
    plated: '▀ 7 2 2 | ▀ 7 7 2 | ▼ 7 5 4 | ═ 8 4 -1 | · 15 1 -4',
    'orchid-bud': '│ 2 5 3 | v 10 5 4 | ♦ 11 5 -3 | · 15 5 -3',
    debt: '█ 15 2 0 | █ 15 7 0 | - 12 1 0 | $ 4 7 1',
    ...Object.fromEntries(Object.entries(MODIFIER_SIGNS).map(([id, sign]) => [id, tablet(sign)])),
  },
};

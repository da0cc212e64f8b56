import { swap } from '../../../../../glyphs/palette.ts';
import { flat, flats } from '../../../../../glyphs/sprite.ts';
import type { GroundLook } from '../../../scene/sprites/ground.ts';

export const GROUND_LOOKS: Readonly<Record<string, GroundLook>> = {
  air: { colour: 0 },
  grass: {
    colour: 2,
    rank: 7,
    details: flats(
      '" 10 2 3 | · 10 9 3',
      '· 10 2 0 | · 10 10 -5',
      '· 10 0 4 | · 10 7 -2',
      '· 10 2 0 | · 10 10 -5',
      '· 10 0 4 | · 10 7 -2',
      '" 10 1 2 | " 10 9 9',
      '· 10 0 1 | ∙ 15 0 -1 | · 10 9 6 | ∙ 14 9 4 | · 15 8 -5',
    ),
  },
  woods: { isShady: true, colour: 0, rank: 6, details: flats('· 2 -1 5 | · 2 11 6') },
  stone: {
    colour: 8,
    rank: 5,
    details: flats('· 7 0 -4 | · 7 9 3', '~ 7 5 6', '" 2 3 5 | · 7 10 -3', '∙ 7 3 3 | · 0 4 4'),
  },
  sand: { colour: 14, rank: 4, details: flats('~ 6 2 7 | · 6 9 -4', '· 6 1 -4 | · 6 9 3 | · 15 6 -1') },
  path: {
    colour: 6,
    rank: 3,
    details: flats('· 7 0 -4 | · 8 9 3', '∙ 8 3 3 | · 7 3 1 | · 4 10 -5', '· 4 0 -2 | · 14 9 4'),
  },
  water: { colour: 1, rank: 2, isLiquid: true, details: flats('~ 9 2 2 | ~ 9 9 9', '~ 9 6 5 | · 11 0 4') },
  'deep-water': { colour: 1, rank: 1, isLiquid: true, isDark: true, details: flats('~ 9 5 6', '~ 0 2 2 | ~ 0 9 9') },
  bridge: {
    hasRails: true,
    colour: 6,
    pattern: flat('│ 0 -4 0 | │ 0 2 0 | │ 0 8 0 | │ 6 -3 0 | │ 6 3 0 | │ 6 9 0 | · 8 -1 -3 | · 8 5 4 | · 8 11 -5'),
  },
  soil: { colour: 6, pattern: flat('─ 4 0 -1 | ─ 4 9 -1 | ─ 0 0 0 | ─ 0 9 0 | ─ 4 0 7 | ─ 4 9 7 | ─ 0 0 8 | ─ 0 9 8') },
  'aqua-soil': {
    colour: 3,
    pattern: flat('~ 11 1 0 | ~ 11 10 0 | ~ 1 1 2 | ~ 1 10 2 | ~ 11 1 8 | ~ 11 10 8 | ~ 1 1 10 | ~ 1 10 10'),
  },
  'yellow-soil': {
    colour: 14,
    pattern: flat('- 6 0 -3 | - 6 9 -1 | - 6 1 5 | - 6 10 7 | ∙ 6 5 1 | · 6 12 -6 | _ 6 0 2 | _ 6 9 2'),
  },
  ice: {
    colour: 11,
    rank: 2.5,
    details: flats('/ 15 5 0 | · 15 10 3', '/ 15 2 -2 | / 15 6 0', '~ 3 2 7 | · 15 9 -4'),
  },
  crust: {
    colour: 9,
    rank: 2.4,
    bank: swap({ 6: 11, 0: 3 }),
    pattern: flat('· 15 0 -4 | · 11 9 3'),
    details: flats('~ 15 2 7 | ∙ 15 9 -4', '/ 11 4 0 | ∙ 15 10 3', '~ 11 6 3 | ~ 15 1 9'),
  },
  pink: { colour: 13, rank: 8, details: flats('♥ 5 5 0', '+ 15 2 -2 | · 5 10 4', '· 15 1 3 | · 5 9 -4') },
  gilt: { colour: 14, rank: 8.1, details: flats('☼ 6 5 0', '+ 15 2 -2 | · 6 10 4', '· 15 1 3 | · 6 9 -4') },
  azure: { colour: 11, rank: 8.2, details: flats('♦ 3 5 0', '+ 15 2 -2 | · 3 10 4', '· 15 1 3 | · 3 9 -4') },
  lime: { colour: 10, rank: 8.3, details: flats('♣ 2 5 0', '+ 15 2 -2 | · 2 10 4', '· 15 1 3 | · 2 9 -4') },
  ash: {
    colour: 8,
    rank: 6.5,
    pattern: flat('∙ 0 0 -4 | ∙ 0 9 3 | · 0 3 4 | · 0 11 -5'),
    details: flats('~ 0 4 6 | · 12 6 2', '" 0 3 4 | · 7 9 -3', '∙ 4 6 0 | · 14 6 0'),
  },
  hole: {
    colour: 0,
    rank: 0.5,
    pattern: flat('· 5 0 -4 | · 1 9 3'),
    details: flats('- 1 2 1 | · 13 9 -5', '+ 5 6 0', '· 13 2 3 | - 5 8 -3'),
  },
  floor: { colour: 6, pattern: flat('─ 4 0 0 | ─ 4 9 0 | ─ 4 0 8 | ─ 4 9 8 | · 4 1 -5 | · 4 9 3') },
  rug: {
    colour: 6,
    pattern: flat('▄ 1 0 -7 | ▄ 1 9 -7 | ▄ 1 0 0 | ▄ 1 9 0 | ─ 9 0 -6 | ─ 9 9 -6 | ─ 9 0 7 | ─ 9 9 7 | ♦ 9 5 0'),
  },
};

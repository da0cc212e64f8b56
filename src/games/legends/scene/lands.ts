import * as ink from '../../../glyphs/palette.ts';
import { drawing, flat, type Sprite } from '../../../glyphs/sprite.ts';
import { PINE, TUFT } from './props.ts';

/** How one land of Monsters and Heroes looks. */
export interface LandLook {
  readonly ground: number;
  readonly sky: number;
  readonly hills: number;
  readonly moon: number;
  readonly fog: number;
  /** Under what cannot be entered. */
  readonly wilds: number;
  readonly barrier: Sprite;
  /** Scattered over open ground. */
  readonly litter: Sprite;
  readonly rough: { readonly colour: number; readonly sprite: Sprite };
}

/** By the id of each lair. */
export const LAND_LOOKS: Readonly<Record<string, LandLook>> = {
  thornwood: {
    ground: ink.GREEN,
    sky: ink.BLUE,
    hills: ink.LIGHT_BLUE,
    moon: ink.WHITE,
    fog: ink.DARK_GREY,
    wilds: ink.BLACK,
    barrier: PINE,
    litter: TUFT,
    rough: {
      colour: ink.BROWN,
      sprite: drawing(
        'line 6 -10 -1 -5 -10 2 | line 6 -5 -10 3 -2 2 | line 6 -3 -1 5 -11 2 | line 6 5 -11 10 -2 2 | ∙ 15 -9 -7 | ∙ 15 -1 -9 | ∙ 15 10 -8 | • 12 -5 -12 | • 12 6 -13 | • 12 0 -4',
      ),
    },
  },
  mistfen: {
    ground: ink.CYAN,
    sky: ink.MAGENTA,
    hills: ink.BLUE,
    moon: ink.LIGHT_CYAN,
    fog: ink.GREY,
    wilds: ink.BLACK,
    barrier: drawing(
      'box 8 0 -6 4 12 | box 8 0 -1 8 2',
      'dome 1 0 -15 18 9 | both box 1 7 -8 2 8 | both box 9 4 -10 2 6 | box 9 -1 -17 8 1',
    ),
    litter: flat('! 3 0 -3 | ! 3 4 -1'),
    rough: {
      colour: ink.MAGENTA,
      sprite: drawing(
        'oval 5 0 -5 24 10 | oval 13 -4 -6 8 2 | ° 13 5 -8',
        'box 2 -9 -10 2 10 | box 6 -9 -15 3 4 | ° 10 2 -14',
      ),
    },
  },
  'cinder-peaks': {
    ground: ink.BROWN,
    sky: ink.RED,
    hills: ink.DARK_GREY,
    moon: ink.YELLOW,
    fog: ink.DARK_GREY,
    wilds: ink.BLACK,
    barrier: drawing('peak 8 0 -9 20 18 | peak 7 -2 -12 7 11 | line 4 2 -11 5 -2 2'),
    litter: flat('∙ 8 0 -3 | ∙ 7 4 -1 | · 12 2 1'),
    rough: {
      colour: ink.RED,
      sprite: drawing(
        'oval 4 0 -3 24 7 | peak 12 -6 -8 7 10 | peak 12 5 -9 8 13 | peak 14 5 -6 4 6 | peak 14 -6 -5 3 4',
      ),
    },
  },
};

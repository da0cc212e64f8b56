import * as ink from '../../../glyphs/palette.ts';
import type { Sprite } from '../../../glyphs/sprite.ts';
import { PINE, ROCK } from './props.ts';

/** How one land of Monsters and Heroes looks. */
export interface LandLook {
  readonly ground: number;
  readonly sky: number;
  readonly hills: number;
  readonly moon: number;
  /** Under what cannot be entered. */
  readonly wilds: number;
  readonly barrier: Sprite;
  /** Recolours the barrier and the grass. */
  readonly ramp: ink.Ramp;
}

/** By the id of each lair. */
export const LAND_LOOKS: Readonly<Record<string, LandLook>> = {
  thornwood: {
    ground: ink.GREEN,
    sky: ink.BLUE,
    hills: ink.LIGHT_BLUE,
    moon: ink.WHITE,
    wilds: ink.BLACK,
    barrier: PINE,
    ramp: ink.UNCHANGED,
  },
  mistfen: {
    ground: ink.CYAN,
    sky: ink.MAGENTA,
    hills: ink.BLUE,
    moon: ink.LIGHT_CYAN,
    wilds: ink.BLUE,
    barrier: PINE,
    ramp: ink.swap({ 2: 3, 10: 7, 6: 8 }),
  },
  'cinder-peaks': {
    ground: ink.BROWN,
    sky: ink.RED,
    hills: ink.DARK_GREY,
    moon: ink.YELLOW,
    wilds: ink.RED,
    barrier: ROCK,
    ramp: ink.swap({ 2: 6 }),
  },
};

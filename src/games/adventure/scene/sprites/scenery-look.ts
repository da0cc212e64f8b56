import type { Ramp } from '../../../../glyphs/palette.ts';
import { figure, figures, flats, type Sprite } from '../../../../glyphs/sprite.ts';
import { DEEP_FOREST } from './ramps.ts';

export interface SceneryLook {
  /** Several make an animation. */
  readonly frames: readonly Sprite[];
  /** A flame or glow on top, which the dark does not dim. */
  readonly flames?: readonly Sprite[];
  /** Taken on dark ground. */
  readonly inShade?: Ramp;
  /** It stands a little off the grid, as grown things do. */
  readonly isWild?: boolean;
  /** For walls: the sprite for its like neighbours, as bits for north 1, east 2, south 4 and west 8. `roll` varies it. */
  readonly joined?: (neighbours: number, roll?: number, isOverGround?: boolean) => Sprite;
}

export const still = (...recipes: string[]): SceneryLook => ({ frames: [figure(...recipes)] });
export const wild = (...recipes: string[]): SceneryLook => ({ ...still(...recipes), isWild: true });
export const tree = (recipe: string): SceneryLook => ({ ...wild(recipe), inShade: DEEP_FOREST });
export const swaying = (...recipes: string[]): SceneryLook => ({
  frames: flats(...recipes),
  isWild: true,
});

export const flame = (dx: number, dy: number): Sprite[] =>
  figures(
    `♦ 12 ${dx} ${dy} | • 14 ${dx} ${dy + 1}`,
    `▲ 12 ${dx} ${dy - 1} | • 14 ${dx} ${dy + 1} | · 14 ${dx + 2} ${dy - 7}`,
    `♦ 12 ${dx + 1} ${dy - 1} | ♦ 12 ${dx} ${dy} | • 14 ${dx} ${dy} | · 12 ${dx - 2} ${dy - 9}`,
  );

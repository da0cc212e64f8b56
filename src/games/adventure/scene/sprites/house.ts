import type { DrawList } from '../../../../glyphs/draw-list.ts';
import { figure, flat, type Sprite } from '../../../../glyphs/sprite.ts';
import type { House } from '../../engine/state/zone.ts';
import type { PropLook } from './props.ts';

/** A way of building other than the usual one. */
export interface HouseLook {
  /** The whole house from outside, but for its door and sign. `left` and `top` are those of its first tile, in pixels. */
  outside(list: DrawList, house: House, left: number, top: number, time: number): void;
  /** With the roof lifted: the top of the walls, and the face of the back one. */
  readonly cutWall: Sprite;
  readonly backWall: Sprite;
  readonly door?: PropLook;
}

export const HOUSE = {
  roof: flat(
    "█ 4 0 0 | █ 4 9 0 | ─ 0 0 0 | ─ 0 9 0 | ─ 0 0 8 | ─ 0 9 8 | ~ 12 1 -2 | ~ 12 10 -2 | ~ 12 1 6 | ~ 12 10 6 | ' 0 2 3 | ' 0 11 11",
  ),
  roofLeft: figure(
    '▲ 4 5 -4 | ▲ 4 3 0 | ▲ 4 0 5 | █ 4 9 0 | ▄ 4 5 0 | ─ 0 9 0 | - 0 3 0 | ─ 0 0 8 | ─ 0 9 8 | ~ 12 9 -2 | ~ 12 10 6 | ~ 12 3 6',
  ),
  roofRight: figure(
    '▲ 4 6 -4 | ▲ 4 8 0 | ▲ 4 11 5 | █ 4 0 0 | ▄ 4 4 0 | ─ 0 0 0 | - 0 8 0 | ─ 0 0 8 | ─ 0 9 8 | ~ 12 2 -2 | ~ 12 1 6 | ~ 12 8 6',
  ),
  eaveLeft: figure(
    "█ 4 0 0 | █ 4 9 0 | ▲ 4 -3 5 | ─ 0 0 0 | ─ 0 9 0 | ─ 0 0 8 | ─ 0 9 8 | ~ 12 1 -2 | ~ 12 10 -2 | ~ 12 1 6 | ~ 12 10 6 | ' 0 2 3 | ' 0 11 11",
  ),
  eaveRight: figure(
    "█ 4 0 0 | █ 4 9 0 | ▲ 4 14 5 | ─ 0 0 0 | ─ 0 9 0 | ─ 0 0 8 | ─ 0 9 8 | ~ 12 1 -2 | ~ 12 10 -2 | ~ 12 1 6 | ~ 12 10 6 | ' 0 2 3 | ' 0 11 11",
  ),
  ridge: flat('─ 12 0 -9 | ─ 12 9 -9 | ─ 12 0 -8 | ─ 12 9 -8'),
  chimney: figure('▄ 8 5 -9 | ■ 7 4 -5 | ▬ 7 4 -13 | ▬ 7 7 -13 | _ 0 5 -14'),
  upperWall: flat(
    '█ 7 0 0 | █ 7 9 0 | ▬ 8 0 -8 | ▬ 8 11 -8 | ▬ 8 5 -8 | ─ 8 0 2 | ─ 8 9 2 | ─ 8 0 8 | ─ 8 9 8 | ∙ 8 10 -2 | ∙ 8 10 0 | ∙ 8 1 3 | ∙ 8 1 5 | · 15 4 3',
  ),
  wall: flat(
    '█ 7 0 0 | █ 7 9 0 | ─ 8 0 -3 | ─ 8 9 -3 | ▬ 8 0 4 | ▬ 8 11 4 | ▬ 8 5 4 | ─ 0 0 4 | ─ 0 9 4 | ∙ 8 1 -2 | ∙ 8 1 0 | ∙ 8 1 2 | ∙ 8 10 -7 | ∙ 8 10 -5',
  ),
  cutWall: flat(
    '█ 8 0 0 | █ 8 9 0 | ─ 0 0 0 | ─ 0 9 0 | ─ 0 0 8 | ─ 0 9 8 | - 7 1 -7 | - 7 10 -7 | - 7 5 1 | : 0 5 -4 | ∙ 0 5 -5 | : 0 -2 4 | ∙ 0 -2 3',
  ),
  window: flat(
    '▄ 6 2 -3 | ▄ 6 7 -3 | ▀ 6 2 10 | ▀ 6 7 10 | ▬ 1 4 -2 | ▬ 1 7 -2 | ▬ 1 4 3 | ▬ 1 7 3 | ∙ 11 2 0 | ∙ 11 8 0 | : 6 5 2 | ∙ 6 5 1 | ∙ 6 5 6',
  ),
  windowBox: flat(
    '▬ 2 2 -7 | ▬ 2 9 -7 | ∙ 12 0 -6 | ∙ 14 5 -7 | ∙ 13 10 -6 | ─ 6 2 -3 | ─ 6 7 -3 | ─ 6 2 -2 | ─ 6 7 -2',
  ),
  beamLeft: flat('│ 6 -3 0 | │ 6 -2 0'),
  beamRight: flat('│ 6 13 0 | │ 6 12 0'),
};

export const SMOKE = ['∙ 7 0 0', '• 7 0 0', '• 15 0 0 | ∙ 7 3 1', '∙ 7 -1 0 | ∙ 7 3 -1', '· 7 1 0'].map((recipe) =>
  flat(recipe),
);

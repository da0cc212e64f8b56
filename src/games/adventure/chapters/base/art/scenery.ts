import { figure, flat } from '../../../../../glyphs/sprite.ts';
import { PLANT_LOOKS } from './plants.ts';
import { ROCK_LOOKS } from './rocks.ts';
import { flame, still, type SceneryLook } from '../../../scene/sprites/scenery-look.ts';

export type { SceneryLook } from '../../../scene/sprites/scenery-look.ts';

const FENCE = {
  both: figure(
    '─ 6 0 -2 | ─ 6 9 -2 | ─ 6 0 -1 | ─ 6 9 -1 | ─ 6 0 3 | ─ 6 9 3 | ─ 6 0 4 | ─ 6 9 4 | ■ 0 4 1 | ■ 0 6 1 | ■ 6 5 -2 | ■ 6 5 4 | ∙ 14 4 -5',
  ),
  east: figure('─ 6 9 -2 | ─ 6 9 -1 | ─ 6 9 3 | ─ 6 9 4 | ■ 0 6 1 | ■ 6 5 -2 | ■ 6 5 4 | ∙ 14 4 -5'),
  west: figure('─ 6 0 -2 | ─ 6 0 -1 | ─ 6 0 3 | ─ 6 0 4 | ■ 0 4 1 | ■ 6 5 -2 | ■ 6 5 4 | ∙ 14 4 -5'),
  upright: figure(
    '■ 6 5 -8 | ■ 6 6 -8 | ■ 6 5 -4 | ■ 6 6 -4 | · 14 4 -12 | ▬ 0 5 -5 | ■ 6 5 0 | ■ 6 6 0 | ■ 6 5 4 | ■ 6 6 4 | ∙ 14 4 -3 | ∙ 14 4 -11',
  ),
};
const BLOCK = '█ 8 0 0 | █ 8 9 0';
const OLD_WALL = {
  top: figure(
    BLOCK,
    '▀ 7 0 -3 | ▀ 7 9 -3 | █ 7 0 0 | █ 7 9 0 | ─ 8 0 -2 | ─ 8 9 5 | ∙ 8 5 -6 | ∙ 8 5 1 | ∙ 8 5 3 | " 2 9 0 | · 15 0 -9',
  ),
  face: figure(
    BLOCK,
    '▀ 7 0 -3 | ▀ 7 9 -3 | - 15 0 -10 | ─ 0 0 2 | ─ 0 9 2 | ∙ 0 2 -3 | ∙ 0 2 -1 | ∙ 0 9 4 | ∙ 0 9 6 | " 2 10 2 | · 10 9 -5 | - 7 1 4',
  ),
};

export const SCENERY_LOOKS: Readonly<Record<string, SceneryLook>> = {
  ...PLANT_LOOKS,
  ...ROCK_LOOKS,
  anvil: still(
    '▬ 15 10 -5 | ♪ 7 9 3 | ▬ 6 3 4 | ▬ 7 0 -5 | ♠ 7 4 0 | ▬ 6 9 4 | ~ 15 1 1 | ε 7 8 1 | ~ 8 6 7 | - 7 3 5 | - 8 7 1 | ~ 15 3 1',
  ),
  wall: {
    frames: [
      flat(
        '█ 8 0 0 | █ 8 9 0 | ─ 0 0 0 | ─ 0 9 0 | ─ 0 0 8 | ─ 0 9 8 | - 7 1 -7 | - 7 10 -7 | - 7 5 1 | : 0 5 -4 | ∙ 0 5 -5 | : 0 -2 4 | ∙ 0 -2 3',
      ),
    ],
  },
  doorway: { frames: [flat('█ 6 0 0 | █ 6 9 0 | ─ 4 0 0 | ─ 4 9 0')] },
  ruin: { frames: [OLD_WALL.face], joined: (around) => (around & 4 ? OLD_WALL.top : OLD_WALL.face) },
  column: still(
    '▬ 15 2 4 | ▬ 15 9 4 | █ 7 5 -3 | │ 15 2 -3 | │ 15 6 -3 | ▬ 15 3 -13 | ▬ 15 8 -13 | ○ 15 0 -10 | ○ 15 10 -10',
  ),
  fence: {
    frames: [FENCE.both],
    joined: (around) =>
      (around & 10) === 10 ? FENCE.both : around & 2 ? FENCE.east : around & 8 ? FENCE.west : FENCE.upright,
  },
  gatepost: {
    ...still('▄ 8 5 0 | ▄ 7 4 -7 | ▄ 7 4 -1 | ─ 8 4 -1 | ─ 8 4 4 | ▬ 7 3 -10 | ▬ 7 8 -10 | _ 15 4 -15'),
    flames: flame(5, -13),
  },
  torch: { ...still('│ 6 5 -1 | ▬ 8 5 -9'), flames: flame(5, -11) },
  campfire: {
    ...still('▬ 6 1 4 | ▬ 6 10 4 | - 4 1 7 | - 4 10 7'),
    flames: [
      '▲ 4 2 2 | ▲ 4 9 2 | ▲ 12 4 -3 | ▲ 12 8 -1 | ♦ 12 3 2 | ♦ 12 8 2 | ▲ 14 5 2 | • 15 5 3 | ∙ 14 8 -8',
      '▲ 4 2 2 | ▲ 4 9 2 | ▲ 12 3 -1 | ▲ 12 7 -4 | ♦ 12 3 2 | ♦ 12 8 2 | ▲ 14 6 1 | • 15 5 3 | ∙ 12 7 -12 | · 14 1 -8',
      '▲ 4 2 1 | ▲ 4 9 2 | ▲ 12 5 -4 | ▲ 12 6 -1 | ♦ 12 3 2 | ♦ 12 8 2 | ♦ 14 5 1 | ▲ 14 5 2 | • 15 5 3 | · 12 2 -13',
    ].map((recipe) => figure(recipe)),
  },
  well: still(
    '▄ 8 1 0 | ▄ 8 8 0 | ▀ 7 1 7 | ▀ 7 8 7 | ▬ 1 3 0 | ▬ 1 8 0 | ↑ 6 -1 -4 | ↑ 6 11 -4 | ▬ 4 0 -12 | ▬ 4 11 -12 | ▬ 4 5 -13 | ~ 12 5 -7',
  ),
  crate: still(
    '╜ 0 7 6 | ╜ 6 9 8 | ▄ 6 7 -5 | ▄ 6 2 -4 | / 0 7 4 | ─ 6 7 7 | ▬ 6 2 4 | _ 14 8 -11 | ( 0 1 2 | - 14 2 -5 | / 0 5 1 | _ 0 6 -8 | ┌ 6 -1 -3 | ─ 0 4 6',
  ),
  bed: still(
    '▄ 6 2 -8 | ▄ 6 7 -8 | ▄ 6 2 0 | ▄ 6 7 0 | ▬ 15 3 -8 | ▬ 15 8 -8 | ▄ 9 3 -2 | ▄ 9 6 -2 | _ 11 3 -8 | _ 11 7 -8',
  ),
  table: still(
    '" 6 1 11 | " 6 9 11 | ▀ 7 1 6 | ▀ 7 8 6 | ▬ 15 1 -3 | ▬ 15 10 -3 | ▬ 15 5 -3 | • 12 1 -2 | ! 15 9 -3 | ∙ 14 9 -9',
  ),
  shelf: still(
    '▄ 6 1 -9 | ▄ 6 8 -9 | ▄ 6 1 -1 | ▄ 6 8 -1 | ▬ 0 2 -8 | ▬ 0 9 -8 | ▬ 0 2 -1 | ▬ 0 9 -1 | " 12 2 -1 | " 11 8 -1 | " 14 2 6 | " 10 8 6',
  ),
  tent: still(
    '▲ 4 -2 5 | ▲ 4 13 5 | ▲ 4 1 0 | ▲ 4 10 0 | ▄ 12 2 0 | ▄ 12 7 0 | ▲ 12 3 -4 | ▲ 12 8 -4 | ▲ 12 5 -9 | ▲ 12 6 -9 | ■ 12 5 -5 | ■ 12 6 -5 | ~ 14 2 2 | ~ 14 9 2 | ▲ 0 5 2 | ▲ 0 6 2 | ▲ 0 4 5 | ▲ 0 7 5 | ∙ 6 5 -14',
  ),
};

export const BRIDGE_RAIL = figure(
  '─ 6 0 -7 | ─ 6 9 -7 | ─ 6 0 -6 | ─ 6 9 -6 | • 6 -1 -7 | • 6 11 -7 | · 14 -1 -9 | · 14 11 -9',
);
export const BRIDGE_SIDE = figure('│ 6 -3 0 | • 6 -3 -6 | • 6 -3 4 | · 14 -3 -8');

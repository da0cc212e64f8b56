import type { Direction } from '../../../../core/grid.ts';
import { figure, flat, type Sprite } from '../../../../glyphs/sprite.ts';

export type Missile = Readonly<Record<Direction, Sprite>>;

const alongOrAcross = (along: Sprite, across: Sprite): Missile => ({
  east: along,
  west: along,
  north: across,
  south: across,
});

export const ARROW: Missile = {
  east: figure('─ 6 2 0 | → 15 9 0 | > 12 -1 1'),
  west: figure('─ 6 7 0 | ← 15 1 0 | < 12 11 1'),
  north: figure('↑ 15 5 -2 | ∙ 6 5 2 | ∙ 6 5 4 | ∙ 12 5 6'),
  south: figure('↓ 15 5 3 | ∙ 6 5 -2 | ∙ 6 5 -4 | ∙ 12 5 -6'),
};
export const PIERCING_ARROW: Missile = {
  east: figure('• 15 13 0 | ~ 7 -1 5 | ⁿ 15 10 4 | _ 11 -3 -2 | ~ 7 6 5 | _ 11 -3 -9 | ) 15 8 1 | ~ 7 -3 5 | ~ 7 4 5'),
  west: figure('( 15 2 1 | ~ 7 5 5 | ~ 7 13 5 | τ 15 0 0 | ~ 7 14 5 | ~ 7 7 5 | _ 11 13 -2 | _ 11 13 -9 | ♦ 15 -1 1'),
  north: figure(
    '" 11 7 15 | ▲ 15 5 -5 | " 11 3 15 | └ 15 5 -2 | " 11 3 11 | / 15 4 -5 | " 11 7 11 | │ 7 5 3 | ▲ 15 6 -6',
  ),
  south: figure(
    "\" 11 7 -1 | . 15 9 -1 | ' 15 7 13 | \" 11 3 -1 | ▼ 15 5 6 | │ 7 5 -3 | ' 11 3 -5 | ' 11 10 -5 | ▼ 15 6 7",
  ),
};
export const KNIFE: Missile = {
  east: figure('+ 14 3 0 | → 14 3 1 | ▬ 15 8 -2 | - 7 8 2 | . 6 -1 -3 | . 6 1 -3 | . 15 12 -3'),
  west: figure('. 6 11 -3 | + 14 7 1 | ▬ 15 3 -2 | - 7 3 2 | . 6 9 -3 | . 14 7 -5 | ~ 15 1 5'),
  north: figure('┘ 7 6 2 | ( 15 5 -1 | + 14 5 3 | . 6 5 1 | i 15 5 -2 | - 14 5 2 | . 6 5 3'),
  south: figure("┐ 7 6 -2 | ( 15 5 3 | + 14 5 -2 | ┐ 15 5 -1 | - 14 5 -1 | ' 6 6 0 | . 6 5 -7"),
};
/** The hero's comet, in white and grey. */
export const BEAM: Missile = {
  east: figure(
    '▀ 7 1 4 | ▬ 7 -1 -2 | § 7 9 1 | _ 15 1 -6 | ☻ 7 9 1 | ♥ 7 11 1 | ∟ 7 5 2 | ♥ 15 9 1 | ° 15 9 3 | _ 15 1 -5',
  ),
  west: figure(
    '▬ 7 12 -2 | ○ 7 7 -1 | ○ 7 11 0 | ▀ 7 4 5 | ~ 15 8 5 | § 7 2 1 | ☻ 7 1 1 | ○ 7 -1 0 | ♥ 15 2 1 | ~ 15 10 5',
  ),
  north: figure(
    '0 7 5 -3 | c 7 3 -4 | o 7 8 -4 | ☻ 7 5 1 | ▌ 7 7 2 | ↕ 15 5 -2 | ○ 7 5 6 | ♣ 15 5 -3 | _ 7 5 -13 | ⌠ 15 5 0',
  ),
  south: figure(
    '[ 7 5 -4 | c 7 3 3 | § 7 6 4 | o 7 8 3 | ▌ 15 7 -1 | ♀ 7 5 -3 | M 7 5 2 | ↓ 15 5 0 | ∞ 15 5 4 | - 7 5 8',
  ),
};

const STAR = figure('☼ 13 5 0 | • 15 5 0');
export const SPARK = alongOrAcross(STAR, STAR);
export const RAY = alongOrAcross(
  flat('▬ 13 0 -2 | ▬ 13 11 -2 | ▬ 13 5 -2 | ─ 15 0 0 | ─ 15 9 0 | ─ 15 0 1 | ─ 15 9 1'),
  flat('│ 13 3 0 | │ 13 7 0 | │ 15 5 0'),
);

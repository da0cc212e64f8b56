import { mirrored, stack, type Stack } from '../../../../glyphs/stack.ts';
import type { ArmorSlot, ArmorType, WeaponType } from '../../../heroes/gear.ts';
import { TILE_WIDTH } from '../tile.ts';

/** Gear as it is held, in white and grey. It keeps to glyphs that can be mirrored. */
export const HELD: Readonly<Record<WeaponType, Stack>> = {
  Sword: stack(
    '. 15 14 -15 | ] 7 14 -5 | . 6 14 3 | _ 14 14 -6 | _ 14 14 -5 | [ 15 14 -5 | • 14 14 3 | . 7 15 -5 | . 7 15 -13',
  ),
  Dagger: stack('! 15 14 0 | + 6 14 1 | ) 7 14 -1 | . 7 14 -9 | • 14 14 3 | · 6 15 0 | : 15 13 -3'),
  Axe: stack(
    '◄ 7 16 -6 | ♦ 15 17 -7 | ↕ 7 17 -6 | │ 6 13 -4 | : 15 19 -8 | . 6 13 3 | • 14 13 3 | " 7 13 -2 | : 15 19 -6',
  ),
  Hammer: stack('│ 6 14 -1 | ▀ 15 14 -4 | ═ 7 14 -5 | ─ 7 14 -6 | • 14 14 3'),
  Staff: stack('│ 6 14 0 | ♥ 7 15 -11 | < 14 13 -11 | ♥ 7 14 -11 | ○ 15 14 -13 | • 15 14 -13 | · 14 13 -8 | • 14 14 3'),
  Wand: stack('. 7 14 -2 | . 7 16 -6 | • 14 13 3 | . 7 15 -4 | ♦ 15 17 -6'),
  Bow: stack(
    '│ 7 13 0 | ) 15 17 1 | · 15 13 -8 | ^ 15 15 0 | · 15 13 7 | . 15 16 2 | . 7 13 -8 | . 15 17 1 | • 14 17 0 | · 15 15 6',
  ),
};

/** Where a held weapon bears its material's emblem. */
export const CRESTS: Readonly<Record<WeaponType, readonly [x: number, y: number]>> = {
  Sword: [22, -4],
  Dagger: [21, 0],
  Axe: [17, -7],
  Hammer: [18, -7],
  Staff: [18, -5],
  Wand: [20, 0],
  Bow: [22, -1],
};

export const SHIELD = stack('▬ 15 0 -2 | ▀ 15 -3 6 | ♥ 15 0 4 | V 15 -2 5 | _ 7 -2 -6 | ♥ 7 -1 3 | ♥ 7 -2 3');

/** From the left of a pair. */
function paired(recipe: string): Stack {
  return [...stack(recipe), ...mirrored(stack(recipe), TILE_WIDTH)];
}

/** Armor as it is worn, in white and grey. It leaves each class's hair showing. */
export const WORN: Readonly<Record<ArmorSlot, Readonly<Record<ArmorType, Stack>>>> = {
  Head: {
    Cloth: stack('═ 7 2 -6 | ⌐ 15 1 -6 | ─ 15 7 -8 | - 15 9 -7 | . 14 5 -11 | - 7 9 -6 | • 15 -3 -4'),
    Leather: stack(
      '▬ 15 8 -10 | ▬ 15 3 -10 | ⌐ 15 2 -5 | ¬ 15 9 -6 | ─ 7 8 -6 | . 15 11 -6 | - 7 1 -6 | - 15 2 -7 | . 14 10 -11 | . 14 0 -11',
    ),
    Mail: stack(
      '▬ 15 8 -10 | ▬ 15 3 -10 | . 7 5 -10 | : 15 -1 -4 | : 15 11 -4 | : 15 11 -2 | . 7 11 -6 | . 7 1 -10 | . 7 3 -12 | . 7 -1 -6 | . 7 7 -12 | : 15 -1 -2 | . 7 9 -10',
    ),
    Plate: stack(
      '▬ 15 7 -10 | ↑ 15 11 -5 | ↑ 15 -1 -5 | . 14 -4 -15 | - 7 9 -6 | • 14 13 -10 | • 14 -1 -9 | ▬ 15 3 -10 | . 9 5 -12 | . 14 14 -15 | _ 7 2 -12 | • 14 -3 -10 | . 14 12 -11',
    ),
  },
  Body: {
    Cloth: stack('∞ 15 7 4 | ∞ 15 5 4 | - 15 2 6 | ∞ 15 3 4 | + 7 5 4 | - 14 4 4 | · 15 11 5 | - 14 7 4'),
    Leather: stack('▬ 7 4 1 | ▬ 15 7 1 | . 7 6 1 | - 7 7 5 | . 14 5 1 | . 15 1 0 | · 7 4 2'),
    Mail: stack(
      '⌐ 15 5 3 | ⌐ 15 4 3 | ▬ 15 7 2 | . 7 1 -1 | . 15 11 -1 | . 7 5 -1 | . 7 7 1 | . 15 -1 -1 | . 7 3 1 | . 7 9 -1',
    ),
    Plate: stack(
      '▬ 15 7 1 | • 15 2 3 | • 7 12 2 | ─ 7 4 5 | • 7 -2 2 | • 7 -1 2 | ° 7 -1 6 | ° 7 12 6 | . 9 5 0 | • 7 11 2',
    ),
  },
  Legs: {
    Cloth: paired('• 7 2 7 | . 15 1 3 | . 15 3 3'),
    Leather: paired('. 15 -1 4 | • 7 2 6 | . 15 3 4 | . 15 1 4'),
    Mail: paired('° 15 2 11 | . 7 2 3 | · 15 3 7 | . 15 0 4'),
    Plate: paired('^ 15 1 13 | ° 15 2 12 | . 7 3 3 | · 7 1 6'),
  },
};

import type { ArmorSlot, WeaponType } from '../../../heroes/gear.ts';
import { stack, type Stack } from '../../../glyphs/stack.ts';

/** Gear as it is held, in white and grey. */
export const HELD: Readonly<Record<WeaponType, Stack>> = {
  Sword: stack('│ 7 13 -3 | │ 15 12 -4 | - 6 13 1 | - 14 13 0 | • 14 12 3'),
  Dagger: stack('▲ 15 12 -3 | ■ 15 12 -1 | ! 7 13 0 | - 14 12 2 | • 14 12 4'),
  Axe: stack('│ 6 11 -3 | ◄ 7 14 -6 | ) 15 17 -7 | ∙ 7 9 -8 | • 14 11 3'),
  Hammer: stack('│ 6 12 -2 | ▬ 7 13 -9 | ▬ 15 13 -12 | - 7 13 -8 | • 14 12 3'),
  Staff: stack('│ 6 12 0 | ○ 7 12 -10 | • 15 12 -10 | ∙ 15 12 -14 | • 14 12 3'),
  Wand: stack('/ 15 14 0 | / 7 14 1 | ♦ 13 17 -5 | + 13 17 -5 | ∙ 15 17 -5 | • 14 12 3'),
  Bow: stack(
    "' 15 17 1 | ∙ 15 12 -7 | ) 15 16 1 | ∙ 15 12 7 | ∙ 15 14 6 | │ 7 11 0 | , 15 16 1 | · 15 11 7 | ∙ 15 14 -6 | · 15 11 -8 | • 14 17 1",
  ),
};

export const SHIELD = stack('♥ 15 -2 3 | ♥ 15 0 3 | - 15 -1 0 | ♥ 15 -1 5 | ♥ 7 -1 4 | • 6 -1 3 | ∙ 14 -1 3');

/** Armor as it is worn. It leaves each class's hair showing. */
export const WORN: Readonly<Record<ArmorSlot, Stack>> = {
  Head: stack(
    '▬ 15 3 -10 | ▬ 15 8 -10 | _ 7 2 -12 | _ 7 8 -12 | ∙ 15 -1 -5 | ∙ 15 11 -5 | ∙ 7 -1 -3 | ∙ 7 11 -3 | ∙ 14 5 -9',
  ),
  Body: stack('• 15 -1 1 | • 15 11 1 | ▬ 15 4 1 | ▬ 15 7 1 | ~ 7 5 8 | _ 7 5 -1 | · 14 5 4'),
  Legs: stack('• 15 1 6 | • 15 2 6 | • 15 8 6 | • 15 9 6 | · 7 1 7 | · 7 9 7'),
};

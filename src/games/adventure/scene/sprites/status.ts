import { figure, flat, together, type Sprite } from '../../../../glyphs/sprite.ts';
import { mirrored, stack } from '../../../../glyphs/stack.ts';

/** A hull, drawn over a hero's legs. */
export const BOAT = figure(
  '♦ 6 12 7 | / 6 14 5 | ▬ 4 1 6 | ▲ 4 8 7 | ∟ 6 -2 4 | ▬ 6 -1 3 | • 6 15 4 | - 14 12 4 | - 14 -1 4 | ▬ 14 5 3 | ▬ 6 0 4 | ▬ 6 7 4 | ~ 4 10 14 | . 6 -6 -1',
);
const SAIL =
  '▲ 15 -9 -6 | ▲ 15 -7 -11 | ▲ 15 -5 -16 | ▲ 15 -2 -22 | █ 15 -4 -11 | ▲ 15 1 -16 | ▬ 12 -7 -13 | ▬ 12 -1 -13 | │ 6 2 -12 | │ 6 2 -23 | ~ 12 -1 -25';
/** Stands in the stern, behind the hero. */
export const SAILS = { east: figure(SAIL), west: figure(mirrored(stack(SAIL), 18)) };
/** Calm, then biting. */
export const BOBBER: readonly Sprite[] = [
  together(flat('─ 9 1 4 | ─ 9 8 4'), figure('○ 12 5 0 | . 15 5 -8 | " 15 5 6 | + 12 5 0 | ; 15 5 -1')),
  together(
    flat('( 11 -2 2 | ) 11 12 2 | ∙ 15 0 -5 | ∙ 15 10 -6 | ∙ 11 5 -8'),
    figure('• 12 5 2 | ─ 15 2 4 | ─ 15 7 4'),
  ),
];
/** In white and grey, around its own middle. */
export const CHARM = figure('○ 7 -4 -8 | ° 15 -4 -3 | ° 15 -4 -4 | • 15 -5 -9');
/** A blank board on a bracket. An item's icon drawn at the same place lies in its middle. */
export const HANGING_SIGN = together(
  figure('─ 8 12 -13 | ∟ 8 -4 -15 | ⌐ 8 1 -13 | ¬ 8 10 -13 | ─ 8 3 -13 | ⌐ 8 -4 -13 | - 8 3 -14 | - 8 14 -14'),
  figure(
    '█ 6 -2 -3 | █ 6 5 -3 | █ 6 11 -3 | ▄ 6 -2 3 | ▄ 6 5 3 | ▄ 6 11 3 | █ 0 -1 -2 | █ 0 5 -2 | █ 0 10 -2 | ▄ 0 -1 2 | ▄ 0 5 2 | ▄ 0 10 2',
  ),
);

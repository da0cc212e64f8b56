import { swap } from '../../../../../glyphs/palette.ts';
import { figure, together, type Sprite } from '../../../../../glyphs/sprite.ts';
import { recoloured, stack } from '../../../../../glyphs/stack.ts';
import type { CreatureLook } from '../../../scene/sprites/creature-look.ts';
import { striding, type Stride } from '../../../scene/sprites/heroes.ts';

const FEET = stack('• 8 2 6 | • 8 8 6');
const BODY = stack(
  '• 14 -1 3 | • 14 11 3 | ( 14 1 -2 | ) 14 9 -2 | ☻ 14 5 -1 | ∙ 0 3 -4 | ∙ 0 7 -4 | ▬ 3 4 1 | ▬ 3 7 1',
);
const HAIR = stack('▬ 6 3 -10 | ▬ 6 8 -10 | _ 6 5 -16');

/** A villager in a tunic and hair of their own colours, with the marks of their trade on top, in each stride. */
export function villager(tunic: number, hair: number, trade?: string): Sprite[] {
  const body = [
    ...recoloured(BODY, swap({ 3: tunic })),
    ...recoloured(HAIR, swap({ 6: hair })),
    ...(trade ? stack(trade) : []),
  ];
  return ([0, 1, 2] satisfies Stride[]).map((stride) => figure(striding(FEET, stride), body));
}

/** A tool is held in front, with an outline of its own. */
export function dressed(tunic: number, hair: number, trade?: string, tool?: string): CreatureLook {
  const strides = villager(tunic, hair, trade).map((body) => (tool ? together(body, figure(tool)) : body));
  return { sprite: ({ stride }) => strides[stride]! };
}

export const TURBAN =
  '. 15 -1 -3 | [ 15 0 -5 | [ 15 1 -2 | ♦ 15 10 -9 | ∞ 7 4 -10 | _ 15 7 -4 | - 7 7 -10 | • 15 1 -11 | ▼ 15 6 -10 | · 7 0 -8 | - 14 2 5 | - 14 7 5 | • 12 5 -10 | . 14 2 -4';

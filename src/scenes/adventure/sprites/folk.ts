import { swap } from '../../../glyphs/palette.ts';
import { figure } from '../../../glyphs/sprite.ts';
import { recoloured, stack } from '../../../glyphs/stack.ts';
import type { CreatureLook } from './creature-look.ts';
import { striding } from './heroes.ts';

const FEET = stack('• 8 2 6 | • 8 8 6');
const BODY = stack(
  '• 14 -1 3 | • 14 11 3 | ( 14 1 -2 | ) 14 9 -2 | ☻ 14 5 -1 | ∙ 0 3 -4 | ∙ 0 7 -4 | ▬ 3 4 1 | ▬ 3 7 1',
);
const HAIR = stack('▬ 6 3 -10 | ▬ 6 8 -10 | _ 6 5 -16');

/** A villager in a tunic and hair of their own colours, with the marks of their trade on top. */
function dressed(tunic: number, hair: number, trade?: string): CreatureLook {
  const body = [
    ...recoloured(BODY, swap({ 3: tunic })),
    ...recoloured(HAIR, swap({ 6: hair })),
    ...(trade ? stack(trade) : []),
  ];
  const strides = ([0, 1, 2] as const).map((stride) => figure(striding(FEET, stride), body));
  return { sprite: ({ stride }) => strides[stride]! };
}

const NOMAD = dressed(
  4,
  6,
  "• 15 -1 -8 | • 15 11 -8 | ▬ 15 3 -10 | ▬ 15 8 -10 | ♠ 15 5 -9 | ~ 7 3 -3 | • 12 5 -10 | ▬ 15 4 -2 | ▬ 15 7 -2 | ~ 7 5 5 | ' 15 12 8",
);

export const FOLK_LOOKS: Readonly<Record<string, CreatureLook>> = {
  guide: NOMAD,
  elder: dressed(
    8,
    6,
    '▬ 14 3 -10 | ▬ 14 8 -10 | _ 14 5 -16 | • 15 -1 -6 | • 15 11 -6 | ▼ 15 4 3 | ▼ 15 7 3 | ▬ 15 4 -2 | ▬ 15 7 -2 | · 0 5 -1 | ⌠ 6 13 0 | • 14 12 3',
  ),
  chief: dressed(
    1,
    6,
    '▲ 4 0 5 | ▲ 4 11 5 | • 15 0 2 | • 15 10 2 | ▬ 6 5 -12 | w 14 2 -13 | w 14 8 -13 | ─ 14 3 -9 | ─ 14 6 -9 | ∙ 12 5 -11 | ∙ 14 5 4',
  ),
  guard: dressed(
    4,
    6,
    '│ 6 12 0 | │ 6 12 -4 | ▲ 15 13 -13 | ♠ 7 5 -9 | ▬ 7 3 -11 | ▬ 7 8 -11 | _ 15 2 -12 | _ 15 8 -12 | ▬ 7 4 1 | ▬ 7 7 1 | _ 4 5 -1 | • 14 12 3',
  ),
  guy: dressed(4, 6),
  girl: dressed(13, 12, '♥ 12 -2 -4 | ♥ 12 13 -4 | ∙ 15 0 -8 | ∙ 15 10 -8 | ▲ 13 2 4 | ▲ 13 9 4 | ▬ 13 5 3'),
};

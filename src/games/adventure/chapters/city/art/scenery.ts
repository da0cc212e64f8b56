import { swap } from '../../../../../glyphs/palette.ts';
import { figure, flat, flats } from '../../../../../glyphs/sprite.ts';
import { recoloured, stack } from '../../../../../glyphs/stack.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { still, type SceneryLook } from '../../../scene/sprites/scenery-look.ts';

const [EAST, SOUTH, WEST] = [2, 4, 8];

export const CITY_GROUNDS: Art['grounds'] = {
  paving: {
    colour: 8,
    pattern: flat('- 7 0 -7 | - 7 5 1 | ∙ 0 -3 -2 | ∙ 0 6 6'),
    details: flats('· 7 10 -3', '· 0 11 -4 | · 7 0 4', '· 2 -2 -1 | · 7 12 5'),
  },
  mosaic: { colour: 7, pattern: flat('♦ 15 0 -3 | ♦ 15 9 5 | • 3 9 -3 | • 3 0 5') },
  boards: {
    colour: 6,
    pattern: flat('─ 4 0 0 | ─ 4 9 0 | ─ 4 0 8 | ─ 4 9 8 | · 14 1 -4 | · 14 10 4 | ∙ 4 12 -2 | ∙ 4 3 6'),
  },
  carpet: { colour: 1, pattern: flat('♦ 9 5 0 | ∙ 14 4 0 | · 11 -2 -7 | · 11 -2 7') },
};

/** A wall shows its face, unless more of it lies to the south. `top` is the colour of its coping. */
function wall(body: number, top: number, face: string): SceneryLook {
  const paint = swap({ 1: body, 2: top });
  const block = recoloured(stack('█ 1 0 0 | █ 1 9 0'), paint);
  const coping = recoloured(stack('▀ 2 0 -6 | ▀ 2 9 -6'), paint);
  const front = flat(block, face, coping, '─ 0 0 -6 | ─ 0 9 -6 | ─ 0 0 -14 | ─ 0 9 -14 | ─ 0 0 8 | ─ 0 9 8');
  const run = recoloured(stack('█ 2 0 0 | █ 2 9 0 | ▀ 2 0 -6 | ▀ 2 9 -6 | - 1 4 -6 | - 1 6 2'), paint);
  const joined = Array.from({ length: 16 }, (_, around) => {
    const edges = [
      around & WEST ? [] : stack('│ 0 -4 0 | │ 0 -4 -6'),
      around & EAST ? [] : stack('│ 0 14 0 | │ 0 14 -6'),
    ];
    const cap = around & 1 ? [] : stack('─ 0 0 -14 | ─ 0 9 -14');
    return around & SOUTH ? flat(run, cap, ...edges) : front;
  });
  return { frames: [front], joined: (around) => joined[around]! };
}

const BASIN =
  '▄ 8 -3 0 | ▄ 8 4 0 | ▄ 8 12 0 | ▬ 7 -3 -2 | ▬ 7 4 -2 | ▬ 7 9 -2 | ▬ 7 14 -2 | ▬ 9 1 -4 | ▬ 9 5 -4 | ▬ 9 10 -4 | │ 7 4 -8 | │ 15 5 -8 | ▬ 7 2 -16 | ▬ 7 8 -16 | ▼ 7 5 -9';

export const CITY_SCENERY: Art['scenery'] = {
  'timber-wall': wall(15, 6, '│ 6 -3 0 | │ 6 13 0 | \\ 6 1 2 | / 6 9 2 | ─ 6 0 7 | ─ 6 9 7'),
  'brick-wall': wall(
    4,
    12,
    '─ 7 0 -1 | ─ 7 9 -1 | ─ 7 0 4 | ─ 7 9 4 | ∙ 7 1 -3 | ∙ 7 10 -3 | ∙ 7 5 2 | ∙ 7 14 2 | ∙ 7 1 6 | ∙ 7 10 6',
  ),
  'marble-wall': wall(7, 15, '│ 8 -3 0 | │ 15 0 0 | ♦ 3 6 1 | ∙ 11 5 1 | ─ 8 0 7 | ─ 8 9 7'),
  'window-wall': wall(6, 6, '▄ 1 2 -3 | ▄ 1 7 -3 | ∙ 11 1 -1 | ∙ 11 9 -1 | · 15 2 0 | │ 15 5 0 | ─ 15 2 5 | ─ 15 7 5'),
  topiary: still(
    '■ 4 4 6 | ■ 4 7 6 | ▬ 12 5 0 | │ 6 5 -4 | ☻ 2 3 -6 | ☻ 2 8 -6 | █ 2 5 -10 | ☻ 2 5 -13 | ∙ 10 2 -9 | ∙ 10 4 -14 | · 10 8 -6',
  ),
  'flower-bed': still(
    '▄ 6 1 -1 | ▄ 6 8 -1 | ▬ 2 1 -3 | ▬ 2 5 -4 | ▬ 2 10 -3 | ─ 4 1 5 | ─ 4 8 5 | • 12 0 -3 | • 14 5 -5 | • 13 10 -3 | · 15 0 -3 | · 15 10 -3 | · 6 5 -5',
  ),
  lamp: {
    ...still('▬ 3 5 3 | │ 3 5 -2 | │ 3 5 -9 | ▲ 3 5 -23 | ▬ 3 5 -15'),
    flames: [flat('■ 14 5 -16 | ∙ 15 4 -16')],
  },
  statue: still(
    '▄ 7 1 0 | ▄ 7 8 0 | ▬ 15 1 -3 | ▬ 15 10 -3 | ▬ 15 5 -3 | - 8 5 5 | ▲ 3 5 -7 | ■ 3 5 -10 | ☻ 11 5 -17 | ─ 3 9 -10 | │ 11 13 -17 | - 14 13 -12',
  ),
  fountain: {
    frames: [figure(BASIN)],
    flames: [
      '! 11 5 -24 | ( 11 -2 -11 | ) 11 12 -11 | ∙ 15 1 -22 | ∙ 15 9 -24',
      '¡ 11 5 -25 | ( 9 -2 -10 | ) 9 12 -10 | ∙ 15 -1 -19 | ∙ 15 11 -20 | · 15 5 -30',
      '! 15 5 -25 | ( 11 -3 -10 | ) 11 13 -10 | ∙ 11 2 -26 | ∙ 11 8 -21 | · 15 -3 -4 | · 15 14 -4',
    ].map((spray) => flat(spray)),
  },
  stall: still(
    '▄ 6 0 0 | ▄ 6 9 0 | │ 6 -3 -6 | │ 6 13 -6 | ─ 4 0 5 | ─ 4 9 5 | • 12 1 -1 | • 14 5 -1 | • 10 10 -1 | ▀ 12 0 -11 | ▀ 15 9 -11 | • 12 0 -11 | • 15 9 -11',
  ),
};

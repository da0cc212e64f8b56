import { figure } from '../../../../../glyphs/sprite.ts';
import { recoloured, stack } from '../../../../../glyphs/stack.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { plain, type PropLook } from '../../../scene/sprites/props.ts';
import { hairOf } from '../../../scene/sprites/ramps.ts';
import { CHIEF_ART } from './chiefs.ts';
import { tribal, warrior } from './folk.ts';

const COFFER =
  '▄ 8 1 0 | ▄ 8 8 0 | ▀ 4 1 3 | ▀ 4 8 3 | ▬ 12 2 -6 | ▬ 12 9 -6 | ▬ 12 5 -7 | ─ 0 1 2 | ─ 0 8 2 | ♦ 14 5 2 | ∙ 7 -1 5 | ∙ 7 11 5';
const ROBBED = '▀ 4 1 -1 | ▀ 4 8 -1 | ─ 12 1 -8 | ─ 12 8 -8 | ▄ 8 1 0 | ▄ 8 8 0 | ▬ 0 2 -3 | ▬ 0 9 -3 | ∙ 14 5 3';

function coffer(tribe: string): PropLook {
  const [shut, open] = [COFFER, ROBBED].map((recipe) => figure(recoloured(stack(recipe), hairOf(tribe))));
  return { sprite: ({ isOpen }) => (isOpen ? open : shut)! };
}

const CLOAK = '▲ 4 0 5 | ▲ 4 11 5 | • 15 0 2 | • 15 10 2 | ∙ 14 5 4';

export const TRIBES_ART: Partial<Art> = {
  bosses: CHIEF_ART.bosses,
  props: {
    ...CHIEF_ART.props,
    'fire-coffer': coffer('fire'),
    'water-coffer': coffer('water'),
    'earth-coffer': coffer('earth'),
    gong: plain(
      '│ 6 -4 -1 | │ 6 -4 -6 | │ 6 13 -1 | │ 6 13 -6 | ─ 4 -1 -13 | ─ 4 10 -13 | ─ 4 -1 -12 | ─ 4 10 -12 | ☻ 14 3 -4 | ☻ 14 7 -4 | ☻ 14 5 -6 | ☻ 14 5 -2 | ■ 14 3 -4 | ■ 14 7 -4 | ■ 14 5 -2 | ○ 6 5 -4',
    ),
  },
  folk: {
    'fire-ruler': tribal(
      'fire',
      6,
      `${CLOAK} | ▲ 12 1 -12 | ▲ 12 9 -12 | ▲ 12 5 -15 | ▲ 14 5 -12 | ─ 14 3 -8 | ─ 14 6 -8`,
      '│ 6 15 0 | ♦ 12 15 -9 | • 14 15 -8 | • 14 14 3',
    ),
    'water-ruler': tribal(
      'water',
      3,
      `${CLOAK} | ♥ 12 -1 -4 | ♥ 12 12 -4 | ♦ 11 1 -11 | ♦ 11 9 -11 | ♦ 15 5 -14 | ─ 11 3 -8 | ─ 11 6 -8`,
      '│ 7 15 0 | ╨ 11 15 -9 | ↑ 15 15 -11 | • 14 14 3',
    ),
    'earth-ruler': tribal(
      'earth',
      6,
      `${CLOAK} | Y 15 0 -13 | Y 15 10 -13 | ♣ 12 5 -12 | ▼ 12 5 3 | ─ 6 3 -8 | ─ 6 6 -8`,
      '│ 6 15 0 | ♣ 10 15 -9 | ∙ 13 15 -10 | • 14 14 3',
    ),
  },
  creatures: {
    ...CHIEF_ART.creatures,
    'fire-warrior': warrior(
      'fire',
      4,
      '│ 6 14 0 | │ 6 14 -3 | ♦ 12 14 -12 | • 14 14 -11 | • 14 13 3',
      '│ 6 14 -6 | ▲ 12 14 -17 | ♦ 14 14 -15 | • 14 13 -2',
    ),
    'water-warrior': warrior(
      'water',
      3,
      '│ 7 14 0 | ↑ 15 14 -8 | • 14 13 3',
      '─ 7 6 -10 | ─ 7 12 -10 | → 15 17 -10 | • 14 12 -9',
    ),
    'earth-warrior': warrior(
      'earth',
      6,
      '! 6 14 1 | ♠ 6 14 -5 | ∙ 10 16 -8 | • 14 13 3',
      '! 6 13 -7 | ♠ 6 13 -13 | ∙ 10 15 -16 | • 14 12 -4',
    ),
  },
  items: {
    'magma-pickaxe':
      "│ 8 5 1 | │ 4 6 1 | ▬ 12 2 -7 | ▬ 12 8 -7 | ▬ 14 5 -8 | ' 12 0 1 | ' 12 12 1 | ∙ 14 -1 0 | ∙ 14 11 0",
    'jade-axe': '│ 6 3 0 | ◄ 2 7 -3 | ◄ 10 8 -3 | ) 15 11 -3 | ∙ 10 0 -4 | = 14 3 4',
    'ice-skiff': '▲ 11 7 -2 | ▲ 15 5 -3 | │ 3 4 0 | ▬ 9 2 4 | ▬ 9 8 4 | ─ 15 1 4 | ─ 15 8 4 | ∙ 11 12 2',
  },
};

import { figures } from '../../../../glyphs/sprite.ts';
import type { Looks } from '../../scene/looks.ts';

const conditions = {
  armored: figures('[ 7 -5 0 | [ 15 -4 0 | ] 7 14 0 | ] 15 13 0', '[ 15 -5 0 | [ 7 -4 0 | ] 15 14 0 | ] 7 13 0'),
  swift: figures('« 11 -8 0 | » 11 17 0', '« 15 -10 0 | » 15 19 0'),
  spiked: figures('^ 15 0 -5 | ^ 15 9 -5 | < 15 -6 1 | > 15 15 1', '^ 12 0 -6 | ^ 12 9 -6 | < 12 -7 1 | > 12 16 1'),
  thirsty: figures('♦ 4 -5 -3 | • 12 14 2', '♦ 12 -5 0 | • 4 14 5', '♦ 4 -5 3 | • 12 14 -1'),
  elusive: figures('? 13 -6 -4 | ∙ 11 14 3', '? 11 15 -4 | ∙ 13 -4 3'),
  rallying: figures('│ 7 13 -8 | ► 12 18 -12', '│ 7 13 -8 | ► 14 18 -11'),
  teeming: figures('∙ 12 -4 -6 | ∙ 14 14 -1 | ∙ 12 3 -12', '∙ 14 -5 0 | ∙ 12 13 -7 | ∙ 14 8 -12'),
};

export const looks: Looks = { art: [{ conditions }] };

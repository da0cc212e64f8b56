import { altered, figure, figures, flat, together, type Sprite } from '../../../../../glyphs/sprite.ts';
import { shifted } from '../../../../../glyphs/stack.ts';
import { arc } from '../../../scene/sprites/dots.ts';

const bobbing = (sprite: Sprite): Sprite[] => [sprite, altered(sprite, (layers) => shifted(layers, 0, -1))];
const glinting = (sprite: Sprite, ...glints: string[]): Sprite[] =>
  glints.map((glint) => together(sprite, flat(glint)));

/** The frames of an animation, drawn over the tile of an actor in that state. They leave its face clear. */
export const STATUS_LOOKS: Readonly<Record<string, readonly Sprite[]>> = {
  burning: figures(
    '▲ 12 -1 3 | ♦ 12 -1 5 | • 14 -1 5 | ♦ 12 11 4 | ∙ 14 11 5 | ♦ 12 7 -11 | ∙ 14 7 -10',
    '♦ 12 0 4 | ∙ 14 0 5 | ▲ 12 11 1 | ♦ 12 11 4 | • 14 11 4 | ♦ 12 3 -12 | ∙ 14 3 -11',
    '▲ 12 5 4 | • 14 5 6 | ♦ 12 -2 0 | ∙ 14 -2 1 | ♦ 12 12 -3 | ∙ 14 12 -2',
  ),
  frozen: glinting(
    figure(
      "m 11 1 5 | ` 11 -2 6 | ♥ 11 11 5 | └ 11 -4 3 | • 15 -3 3 | ─ 3 2 8 | ∟ 3 -1 7 | ; 15 13 1 | ⌂ 11 9 4 | ' 11 14 4 | m 11 -1 3 | ~ 3 6 13 | │ 11 14 1 | ~ 3 12 13",
    ),
    '+ 15 13 -6',
    '+ 15 -3 -4',
  ),
  slowed: bobbing(
    figure(
      '═ 10 15 8 | ♣ 6 11 3 | ← 10 11 6 | ■ 14 12 3 | ╛ 10 18 8 | . 10 8 4 | > 6 14 3 | . 6 12 0 | z 6 12 2 | · 14 12 0 | - 10 17 7',
    ),
  ),
  dripping: ['∙ 11 -3 0 | · 9 13 4', '∙ 11 -3 4 | ∙ 11 13 -2', '· 9 -3 7 | ∙ 11 13 2'].map((drops) => flat(drops)),
  rushing: [
    flat('- 15 -6 -3 | ─ 11 -8 2 | - 15 -5 6 | - 15 16 -1 | - 11 15 5'),
    flat('- 11 -7 -1 | - 15 -5 4 | - 15 15 -3 | ─ 11 17 2 | - 15 16 6'),
  ],
  silenced: bobbing(figure('▀ 15 14 -8 | @ 15 15 -12 | " 15 17 -7 | r 15 13 -11 | x 4 14 -13 | : 15 10 -9')),
  disarmed: bobbing(figure('↑ 6 -5 -10 | • 15 -5 -16 | ¡ 15 -5 -13 | _ 14 -5 -15 | x 12 -5 -16 | _ 14 -5 -16')),
  stunned: figures(
    '* 14 -2 -13 | ∙ 15 11 -15',
    '* 14 5 -11 | ∙ 15 5 -17',
    '* 14 12 -13 | ∙ 15 -1 -15',
    '* 14 5 -16 | ∙ 15 5 -12',
  ),
  greyed: figures('∙ 7 -3 -2 | ∙ 15 13 -6 | · 7 12 4 | + 7 1 -13', '∙ 7 -3 -5 | ∙ 15 13 -9 | · 7 13 1 | + 7 9 -14'),
  shielded: [0.55, 0.62, 0.69].map((glint) =>
    flat(arc(8, 5, 13, 13, 0, 1, 11), arc(8, 5, 10, 10, glint, glint + 0.1, 15)),
  ),
  blocking: glinting(figure('w 7 6 3 | V 7 5 6 | → 9 5 6 | ♥ 9 5 4 | ⌐ 7 4 2 | . 7 1 2'), '∙ 15 5 4', '+ 15 5 4'),
  // A counter that is ready shines at the hero's hand.
  ambush: figures('☼ 15 13 -4 | ∙ 11 13 -4', '* 11 13 -4 | + 15 13 -5'),
  smashing: figures('☼ 14 13 -10 | ∙ 12 13 -10 | ^ 12 -3 6', '* 12 13 -10 | ∙ 15 13 -10 | ^ 14 -3 3'),
};

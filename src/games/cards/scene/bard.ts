import { altered, drawing, figure, together, type Sprite } from '../../../glyphs/sprite.ts';
import { shifted } from '../../../glyphs/stack.ts';

const onItsFeet = (sprite: Sprite): Sprite => altered(sprite, (layers) => shifted(layers, -7, -25));

const BODY =
  '" 6 3 20 | · 6 0 16 | · 6 6 16 | ▲ 4 -1 9 | ▲ 4 0 6 | ▄ 2 2 5 | ▄ 2 3 5 | ■ 10 2 9 | ▬ 15 3 2 | ▬ 0 3 -3 | ▬ 0 3 0 | ☻ 14 3 1 | ▬ 2 3 -8 | ▬ 2 5 -8 | - 10 5 -8 | - 10 0 -4 | - 10 7 -4 | ) 12 -3 -9 | \' 12 0 -4';
const LUTE =
  '- 6 11 8 | - 6 12 7 | • 14 15 6 | • 6 2 9 | • 6 5 9 | • 6 2 12 | • 6 5 12 | ■ 6 4 11 | ∙ 0 4 10 | - 15 9 9 | ∙ 14 0 10 | ∙ 14 11 8';

const pip = onItsFeet(figure(BODY));

/** Pip with each instrument, standing on y = 0. */
export const BARDS: Readonly<Record<string, Sprite>> = {
  lute: onItsFeet(figure(BODY, LUTE)),
  drum: together(
    pip,
    drawing('box 12 4 -5 12 6 | oval 15 4 -9 12 3 | box 14 4 -2 12 1 | line 14 0 -6 2 -4 1 | line 14 8 -6 6 -4 1'),
    drawing('line 6 9 -12 12 -16 1 | ∙ 15 13 -17 | ∙ 14 8 -12'),
  ),
  flute: together(
    pip,
    drawing('box 11 9 -16 14 2 | · 3 7 -16 | · 3 13 -16 | ∙ 14 10 -14 | ∙ 14 5 -14 | line 2 5 -11 9 -12 2'),
  ),
};

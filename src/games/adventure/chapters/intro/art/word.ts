import { STEPS, clamp } from '../../../../../core/grid.ts';
import { BLACK, PINK, WHITE, YELLOW } from '../../../../../glyphs/palette.ts';
import { figure } from '../../../../../glyphs/sprite.ts';
import { posed, type CreatureLook } from '../../../scene/sprites/creature-look.ts';
import type { EffectLook } from '../../../scene/sprites/effects.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../../scene/tile.ts';
import { THEFT_TICKS } from '../word.ts';

const lettered = (colour: number, lifts: number[]): string =>
  Array.from('JAB', (letter, at) =>
    [0, 1].map((bold) => `${letter} ${colour} ${9 * at - 5 + bold} ${lifts[at]!}`).join(' | '),
  ).join(' | ');

export const WORD_LOOK: CreatureLook = {
  sprite: posed({
    idle: [lettered(15, [0, -2, 0]), lettered(15, [-2, 0, -2])],
    windUp: lettered(14, [-4, -4, -4]),
  }),
};

/** One letter lands on each tile that was marked. */
const spelt: EffectLook = (list, { label = '', direction, range }, x, y, age) => {
  Array.from(label.slice(0, range), (letter, at) => {
    const tiles = (at + 1) * Math.min(1, age / 3);
    const [left, top] = [x + STEPS[direction].x * TILE_WIDTH * tiles, y + STEPS[direction].y * TILE_HEIGHT * tiles];
    return list.text(letter, Math.round(left), Math.round(top) - 8, YELLOW, { outlined: true, scale: 2 });
  });
};

const HOLE = [13, 5].map((rim) => figure(`oval ${rim} 0 0 30 14 | oval 0 0 0 26 10`));

/** The name stands over the hero, a hole opens above it, and one letter trembles and is drawn in. A plate below says so. */
const theft: EffectLook = (list, { label = '', range: gap }, x, y, age) => {
  const letters = Array.from(label);
  const scale = letters.length > 12 ? 1 : 2;
  const left = (at: number): number => x + 9 + Math.round(9 * scale * (at - letters.length / 2));
  const pulled = clamp((4 * age) / THEFT_TICKS - 1.5, 0, 1) ** 2;
  list.sprite(HOLE[Math.floor(age / 8) % 2]!, left(gap + 0.5), y - 92);
  list.fill(x - 125, y + 30, 268, 54, BLACK);
  list.text('The Void takes', x - 117, y + 33, PINK, { scale: 2 });
  list.text('a letter of your name', x - 86, y + 65, WHITE);
  letters.forEach((letter, at) => {
    const isTaken = at === gap;
    const [text, lift] =
      isTaken && pulled === 1 ? ['_', 0] : [letter, isTaken ? Math.round(50 * pulled + Math.sin(age)) : 0];
    list.text(text, left(at), y - 26 - 14 * scale - lift, isTaken ? PINK : WHITE, { outlined: true, scale });
  });
};

export const WORD_EFFECT_LOOKS = { spelt, theft };

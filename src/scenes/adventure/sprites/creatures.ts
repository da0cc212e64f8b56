import { DIRECTIONS, STEPS, type Direction } from '../../../core/grid.ts';
import { figure, type Sprite } from '../../../glyphs/sprite.ts';
import { shifted, stack } from '../../../glyphs/stack.ts';
import type { CreatureLook } from './creature-look.ts';

/** A body whose pupil shows which way it faces. */
export function gazing(body: string, pupil: string, reach = 1): Record<Direction, Sprite> {
  const toward = (direction: Direction): Sprite =>
    figure(body, shifted(stack(pupil), STEPS[direction].x * reach, STEPS[direction].y));
  return Object.fromEntries(DIRECTIONS.map((direction) => [direction, toward(direction)])) as Record<Direction, Sprite>;
}

const PRISM = gazing(
  '▲ 5 6 -4 | ┘ 13 5 -1 | ┴ 13 3 3 | ■ 5 8 3 | ▲ 13 3 0 | ┘ 13 4 1 | ▲ 5 10 4 | ▬ 13 4 3 | ▲ 13 1 4 | ■ 13 4 1',
  '• 15 5 1 | • 15 6 1 | ∙ 0 5 1',
  2,
);
const EYE = gazing(
  '♦ 15 12 1 | ♦ 15 -1 1 | ☻ 15 7 2 | = 7 5 6 | ☻ 15 3 2 | ■ 15 3 1 | ■ 15 8 1 | , 12 5 -9 | ∞ 15 5 -2 | ∙ 12 0 -6 | · 7 1 5 | · 7 9 5 | ∙ 12 10 -6',
  'w 12 5 0 | ♠ 12 5 1 | • 0 5 1',
  2,
);
const SHUT_EYE = figure(
  '♦ 7 12 3 | ♦ 7 -1 3 | ☻ 7 3 3 | ☻ 7 7 3 | ■ 7 3 2 | ■ 7 8 2 | ∞ 15 4 -1 | ∞ 15 6 -1 | ─ 0 1 3 | ─ 0 8 3 | " 0 2 9 | " 0 8 9 | · 12 5 5',
);
const ORB = gazing(
  '☻ 1 5 3 | ☻ 1 8 1 | ☻ 9 2 1 | ☻ 9 5 -1 | ☻ 9 7 0 | ▄ 9 4 -3 | ─ 11 -1 1 | ─ 11 10 1 | ∙ 15 2 -5',
  'o 15 5 -1 | ■ 15 5 0 | • 0 5 0',
  2,
);

export const CREATURE_LOOKS: Readonly<Record<string, CreatureLook>> = {
  prism: { sprite: ({ facing }) => PRISM[facing] },
  eye: { sprite: ({ facing, mood }) => (mood === 'asleep' ? SHUT_EYE : EYE[facing]), floats: true },
  orb: { sprite: ({ facing }) => ORB[facing], floats: true },
};

import { figure } from '../../../../../glyphs/sprite.ts';
import { posed, type CreatureLook } from '../../../scene/sprites/creature-look.ts';

const EYE = posed({
  body: '↕ 7 9 2 | ♦ 7 12 1 | ☺ 15 4 1 | ♠ 15 7 0 | ◄ 7 5 2 | ☻ 7 5 2 | ♦ 7 -1 1 | ♦ 15 8 0 | ▀ 15 3 4 | ` 7 1 10 | • 15 -1 -1',
  idle: [
    '. 12 5 -11 | . 12 10 -8 | · 12 11 -7 | ` 12 0 1 | . 12 5 -9',
    '· 12 10 -5 | . 12 -2 -8 | . 12 12 -8 | · 12 0 -5 | ` 12 6 0',
  ],
  perSecond: 2,
  windUp:
    "; 12 0 4 | ' 12 12 -1 | ` 12 -2 -2 | - 12 12 1 | ` 12 0 1 | . 12 13 -11 | ` 12 11 13 | ' 12 6 -4 | . 12 5 -9",
  face: '♥ 4 5 1 | ♥ 12 6 1 | → 4 6 -1 | • 4 4 -2 | ° 12 6 4 | • 0 5 0 | · 15 4 -2',
  fierceFace: 'c 4 4 -1 | ♥ 12 6 0 | D 4 7 1 | v 12 5 1 | ┘ 0 5 4 | · 4 2 3 | · 4 5 4',
  reach: 2,
});
const SHUT_EYE = figure(
  '. 12 12 -7 | ` 12 6 1 | . 12 10 -6 | ` 12 0 3 | · 12 -2 -5',
  "♦ 7 -1 2 | ☻ 7 3 3 | ☻ 7 5 4 | ▀ 15 4 4 | ► 7 13 3 | ' 7 8 2 | ∞ 15 2 0 | @ 15 5 0 | ∞ 15 7 0",
  "' 0 11 6 | _ 0 5 -4 | > 15 10 0 | · 0 1 0 | · 0 0 -1",
  '∙ 0 1 3 | ∙ 0 5 4 | ∙ 0 9 3',
);

export const EYE_LOOK: CreatureLook = {
  sprite: (pose) => (pose.mood === 'asleep' ? SHUT_EYE : EYE(pose)),
  floats: true,
};

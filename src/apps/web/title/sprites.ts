import { ramp } from '../../../glyphs/palette.ts';
import { figure, flat, together } from '../../../glyphs/sprite.ts';
import { shifted, stack } from '../../../glyphs/stack.ts';

const LEGS = '• 8 2 6 | • 8 8 6';
const BODY = stack(
  '• 14 -1 3 | • 14 11 3 | ( 14 1 -2 | ) 14 9 -2 | ☻ 14 5 -1 | ∙ 0 3 -4 | ∙ 0 7 -4 | ▬ 9 4 1 | ▬ 9 7 1 | ♥ 4 10 -7 | ♥ 12 1 -7 | ♥ 12 6 -9',
);
const SWORD = stack('│ 7 13 -3 | │ 15 12 -4 | - 6 13 1 | - 14 13 0 | • 14 12 3');
const SHIELD = stack('♥ 15 -4 3 | ♥ 15 -2 3 | - 15 -3 0 | ♥ 15 -3 5 | ♥ 4 -3 4 | ∙ 14 -3 3');

/** Breathing in, and out. */
export const HERO = [0, 1].map((sink) =>
  together(figure(LEGS, shifted(BODY, 0, sink)), figure(shifted(SWORD, 0, sink)), figure(SHIELD)),
);

const EMBERS = '▬ 6 1 4 | ▬ 6 10 4 | ▲ 4 2 2 | ▲ 4 9 2';

export const FLAMES = [
  '▲ 12 4 -3 | ▲ 12 8 -1 | ♦ 12 3 2 | ♦ 12 8 2 | ▲ 14 5 2 | • 15 5 3',
  '▲ 12 6 -4 | ▲ 12 3 0 | ♦ 12 3 2 | ♦ 12 8 2 | ▲ 14 6 1 | ♦ 14 5 2 | • 15 6 3',
  '▲ 12 7 -2 | ▲ 12 4 -1 | ♦ 12 5 -4 | ♦ 12 8 2 | ▲ 14 5 1 | ∙ 15 5 3',
].map((flame) => figure(EMBERS, flame));

export const PINE = figure(
  '■ 6 5 5 | ▲ 2 1 2 | ▲ 2 9 2 | ▀ 2 4 6 | ▲ 2 2 -3 | ▲ 2 8 -3 | ▲ 10 1 1 | ▲ 2 3 2 | ▲ 10 3 -4 | ■ 2 5 -3 | ▲ 10 5 -9 | ▲ 2 7 -7 | ~ 0 7 6 | ~ 0 7 1',
);
export const OAK = figure(
  '■ 6 5 5 | ■ 6 6 5 | ♥ 2 0 0 | ♥ 2 11 0 | ♠ 2 5 1 | ♠ 2 10 -4 | ♠ 10 0 -4 | ♠ 10 5 -7 | ♣ 2 8 -6 | ♣ 10 3 -3 | ♣ 2 1 0 | • 10 9 -5 | ~ 0 3 8 | ~ 0 9 6',
);
export const FAR_PINE = figure('▲ 2 0 0 | ▲ 2 2 0 | ▲ 2 1 -4 | ∙ 10 -1 -2 | ∙ 10 -2 2');
export const FLOWER = figure('∙ 10 0 0 | ∙ 10 0 2 | • 13 0 -2 | ∙ 14 0 -3');
export const TOADSTOOL = figure('∙ 15 0 2 | • 12 -1 -1 | • 12 1 -1 | · 15 -1 -2');
export const TUFT = flat('" 2 0 0');
export const RIPPLE = flat('~ 15 0 0');
export const SPARKLE = flat('+ 15 0 0');
export const GEM = flat('♦ 13 0 0 | ∙ 5 1 1 | · 15 -1 -2');

/** Wings up, and down. */
export const BAT = ['` 0 -3 4 | ∙ 0 3 -3 | ∙ 0 5 -5 | ∙ 0 -4 -5 | • 0 0 -1', '^ 0 -3 6 | ^ 0 3 6 | • 0 0 -1'].map(
  (recipe) => flat(recipe),
);

export const MOONLIT = ramp('0 1 3 3 4 5 8 7 8 9 11 11 12 13 14 15');
export const SHADOWED = ramp('0 1 1 3 4 5 8 7 8 9 9 11 12 13 14 15');

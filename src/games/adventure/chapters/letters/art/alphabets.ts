import type { CreatureLook } from '../../../scene/sprites/creature-look.ts';
import { letterLook, type Dress } from './letter-look.ts';

const FLAMES = [
  '▲ 12 -4 -15 | ♦ 12 -5 -17 | ♦ 14 -4 -13',
  '▲ 12 -4 -16 | ♦ 14 -4 -14 | ∙ 14 -1 -23',
  '▲ 12 -4 -15 | ♦ 12 -2 -18 | ♦ 14 -4 -14',
  '▲ 12 -4 -14 | • 14 -4 -14 | ∙ 12 -6 -22',
];
const SMOKE = ['• 8 -4 -17', '• 7 -3 -19', '∙ 7 -2 -22', '∙ 8 -4 -24'];
const DROPS = ['∙ 11 -4 -16', '• 11 -5 -19', '• 9 -7 -20', '∙ 9 -9 -17'];
const ICICLES = ['▲ 11 -4 -15 | ∙ 15 -4 -17', '▲ 11 -4 -15 | ∙ 15 -4 -17', '▲ 11 -4 -15 | + 15 -4 -19'];
const LEAVES = ['♣ 2 -4 -15 | ♣ 10 -5 -16', '♣ 2 -4 -15 | ♣ 10 -5 -16', '♣ 2 -4 -15 | ♣ 10 -4 -16'];
export const STARS = ['+ 14 -8 -17', '+ 15 -4 -19', '+ 14 0 -17', '∙ 14 -4 -15'];
const STATIC = ['- 13 -9 -16 | ∙ 11 0 -19', '- 11 -2 -18', '∙ 13 -7 -20 | - 5 -1 -15', '∙ 11 -5 -16'];

export const GOLD = { bands: [14, 14, 14], shine: 15, depth: 6 };
export const SLUMPED = { tall: 2, gaze: 'dazed', isCracked: true } as const;

const ICE = { bands: [15, 15, 11], shine: 15, depth: 3 };
/** Those that wait stay small and dim, so that the word stands out. */
const IN_THE_RANKS = { wide: 2, tall: 1.6 };

const dressed =
  (dresses: Readonly<Record<string, Dress>>) =>
  (state: string): Dress =>
    dresses[state] ?? dresses.warded!;

const FIRE = dressed({
  idle: { ink: { bands: [12, 4, 4], shine: 12, depth: 0 }, ...IN_THE_RANKS },
  // It stands on its own warnings, which are red.
  warded: { ink: { bands: [15, 14, 14], shine: 15, depth: 0 }, crest: FLAMES, ripple: 0.5 },
  loose: { ink: { bands: [7, 7, 7], shine: 15, depth: 4 }, crest: SMOKE, isPointedOut: true },
  down: { ...SLUMPED, ink: { bands: [7, 7, 8], shine: 15, depth: 4 }, crest: SMOKE },
});

const WATER = dressed({
  idle: { ink: { bands: [9, 9, 1], shine: 9, depth: 0 }, ...IN_THE_RANKS },
  sliding: { ink: ICE, gaze: 'dazed', sway: (row) => 3 - row / 2 },
  warded: { ink: { bands: [11, 9, 9], shine: 15, depth: 1 }, crest: DROPS, ripple: 1.3 },
  loose: { ink: ICE, crest: ICICLES, isPointedOut: true },
  down: { ...SLUMPED, ink: { bands: [11, 11, 11], shine: 15, depth: 3 }, crest: STARS },
});

const EARTH = dressed({
  idle: { ink: { bands: [2, 8, 8], shine: 2, depth: 0 }, ...IN_THE_RANKS },
  warded: { ink: { bands: [10, 7, 7, 7, 7], shine: 10, depth: 8 }, crest: LEAVES },
  down: { ...SLUMPED, ink: { bands: [14, 14, 6], shine: 15, depth: 4 }, crest: STARS },
});

const WHOLE = dressed({
  warded: { ink: { bands: [13, 13, 13], shine: 15, depth: 5 }, crest: STATIC, ripple: 0.6 },
  idle: { ink: { bands: [5, 5, 5], shine: 13, depth: 1 }, ...IN_THE_RANKS },
  loose: { ink: ICE, isPointedOut: true },
  astray: { ink: { bands: [3, 3, 3], shine: 11, depth: 1 }, wide: 2, tall: 2 },
  mended: { ink: GOLD, crest: STARS, wide: 3.6, tall: 3.2, ripple: 0.4 },
  won: { ink: GOLD, wide: 2, tall: 2 },
  down: { ...SLUMPED, ink: { bands: [15, 7, 7], shine: 15, depth: 5 }, crest: STARS },
});

export const LETTER_LOOKS: Readonly<Record<string, CreatureLook>> = {
  'fire-letter': letterLook('F warded', FIRE),
  'water-letter': letterLook('W warded', WATER),
  'earth-letter': letterLook('E warded', EARTH),
  'void-letter': letterLook('A warded', WHOLE, true),
};

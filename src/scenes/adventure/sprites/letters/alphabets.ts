import { figure } from '../../../../glyphs/sprite.ts';
import { shifted } from '../../../../glyphs/stack.ts';
import type { WeaponType } from '../../../../heroes/gear.ts';
import type { CreatureLook } from '../creature-look.ts';
import { HELD } from '../gear.ts';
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
const STARS = ['+ 14 -8 -17', '+ 15 -4 -19', '+ 14 0 -17', '∙ 14 -4 -15'];
const STATIC = ['- 13 -9 -16 | ∙ 11 0 -19', '- 11 -2 -18', '∙ 13 -7 -20 | - 5 -1 -15', '∙ 11 -5 -16'];

const GOLD = { bands: [14, 14, 14], shine: 15, depth: 6 };
const SLUMPED = { tall: 2, gaze: 'dazed', isCracked: true } as const;

const dressed =
  (dresses: Readonly<Record<string, Dress>>) =>
  (state: string): Dress =>
    dresses[state] ?? dresses.warded!;

const FIRE = dressed({
  warded: { ink: { bands: [14, 12, 12], shine: 15, depth: 4 }, crest: FLAMES, ripple: 0.5 },
  loose: { ink: { bands: [15, 7, 7], shine: 15, depth: 4 }, crest: SMOKE, isPointedOut: true },
  down: { ...SLUMPED, ink: { bands: [7, 7, 8], shine: 15, depth: 4 }, crest: SMOKE },
});

const WATER = dressed({
  warded: { ink: { bands: [11, 9, 9], shine: 15, depth: 1 }, crest: DROPS, ripple: 1.3 },
  loose: { ink: { bands: [15, 15, 11], shine: 15, depth: 3 }, crest: ICICLES },
  down: { ...SLUMPED, ink: { bands: [11, 11, 11], shine: 15, depth: 3 }, crest: STARS },
});

const EARTH = dressed({
  warded: { ink: { bands: [10, 7, 7, 7, 7], shine: 10, depth: 8 }, crest: LEAVES },
  down: { ...SLUMPED, ink: { bands: [14, 14, 6], shine: 15, depth: 4 }, crest: STARS },
});

const WHOLE = dressed({
  warded: { ink: { bands: [13, 13, 13], shine: 15, depth: 5 }, crest: STATIC, ripple: 0.6 },
  // Those that wait in the ranks stay dim, so that the word stands out.
  idle: { ink: { bands: [5, 5, 5], shine: 13, depth: 1 }, wide: 2, tall: 2 },
  loose: { ink: { bands: [15, 15, 11], shine: 15, depth: 3 }, isPointedOut: true },
  won: { ink: GOLD, wide: 2, tall: 2 },
  down: { ...SLUMPED, ink: { bands: [15, 7, 7], shine: 15, depth: 5 }, crest: STARS },
});

/** The state of the Question Mark is `down`, or the type of the weapon that it has copied. */
function mimicking(state: string): Dress {
  const size = { wide: 4, tall: 3.2 };
  if (state === 'down') return { ...size, ...SLUMPED, tall: 2.6, ink: GOLD, crest: STARS };
  const weapon = HELD[state as WeaponType] as (typeof HELD)[WeaponType] | undefined;
  return {
    ...size,
    ink: { bands: [11, 11, 11, 3], shine: 15, depth: 1 },
    ripple: 0.6,
    extra: (_type, isWindingUp) => figure(shifted(weapon ?? [], 6, isWindingUp ? -9 : -1)),
  };
}

export const LETTER_LOOKS: Readonly<Record<string, CreatureLook>> = {
  'fire-letter': letterLook('F warded', FIRE),
  'water-letter': letterLook('W warded', WATER),
  'earth-letter': letterLook('E warded', EARTH),
  'void-letter': letterLook('A warded', WHOLE, true),
  'great-question-mark': letterLook('? Sword', mimicking, true),
};

import { figure, flat, flats } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { posed } from '../../../scene/sprites/creature-look.ts';
import { still } from '../../../scene/sprites/scenery-look.ts';
import { EARTH_FLOCK, FULL_STOP } from '../earth.ts';
import { FIRE_FLOCK } from '../fire.ts';
import { WATER_FLOCK } from '../water.ts';
import { ERASING_WORDS } from '../whole-words.ts';
import type { Word } from '../word.ts';
import { LETTER_LOOKS } from './alphabets.ts';
import { drawFullStop } from './full-stop.ts';
import { drawBlanks, drawPage } from './page.ts';
import { EARTH, FIRE, VOID, WATER, strokes } from './strokes.ts';

const tagsOf = (words: readonly Word[]): string[] => words.map(({ text }) => text);
/** A word that has been taken hangs over the hero as a blank. */
const blanked = (glyph: string): ReturnType<typeof figure>[] =>
  [0, 1].map((bob) => figure(`${glyph} 15 5 ${-19 - bob} | / 12 5 ${-19 - bob}`));

export const LETTERS_ART: Partial<Art> = {
  grounds: {
    'live-coals': {
      colour: 4,
      pattern: flat(
        '• 0 -1 -3 | • 0 9 -4 | • 0 4 2 | • 0 11 4 | • 12 0 4 | • 12 5 -4 | ∙ 14 0 4 | ∙ 14 5 -4 | ∙ 12 11 0',
      ),
      details: flats('♦ 12 8 -1 | ∙ 14 8 1', '♦ 12 2 -3 | ∙ 14 2 -1'),
    },
    unwritten: { colour: 5, isDark: true, details: flats('─ 13 2 -3 | - 11 9 3', '- 15 3 2 | ─ 0 8 -4', '¿ 13 5 0') },
  },
  scenery: {
    'standing-stone': still('█ 8 8 -1 | █ 7 2 -1 | ▲ 7 3 -9 | ▲ 8 7 -9 | │ 15 -1 -1 | § 8 4 -1 | ♣ 2 9 4 | " 10 0 12'),
  },
  creatures: {
    ...LETTER_LOOKS,
    taproot: {
      sprite: posed({
        body: '▲ 6 5 3 | ∩ 6 0 6 | ∩ 6 10 6 | █ 6 5 -1 | ∙ 14 3 -2 | ∙ 14 8 -2',
        idle: ['♣ 2 0 -9 | ♣ 2 10 -9 | ♣ 10 5 -12 | + 10 13 -16', '♣ 2 1 -9 | ♣ 2 9 -9 | ♣ 10 5 -13 | + 10 -3 -18'],
        windUp: '♣ 10 0 -11 | ♣ 10 10 -11 | ♣ 14 5 -14',
      }),
    },
  },
  conditions: { armless: blanked('↑'), paceless: blanked('»'), lifeless: blanked('♥') },
  bosses: {
    'fire-alphabet': { hasTallCast: true, blows: strokes(tagsOf(FIRE_FLOCK.words), FIRE) },
    'water-alphabet': { hasTallCast: true, blows: strokes(tagsOf(WATER_FLOCK.words), WATER) },
    'earth-alphabet': {
      hasTallCast: true,
      blows: strokes([...tagsOf(EARTH_FLOCK.words), FULL_STOP], EARTH),
      over: drawFullStop,
    },
    'whole-alphabet': {
      hasTallCast: true,
      blows: strokes(tagsOf(ERASING_WORDS), VOID),
      under(showing) {
        drawPage(showing);
        drawBlanks(showing);
      },
    },
  },
};

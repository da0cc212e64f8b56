import * as band from '../../../../kit/web/audio/band.ts';
import type { Mood } from '../../../../kit/web/audio/composer.ts';

export const moods: Readonly<Record<string, Mood>> = {
  // A strut.
  city: {
    theme: 'city',
    tonic: 'F4',
    scale: band.SCALES.mixolydian,
    stepsPerMinute: 236,
    chords: [1, 3, 5, 6],
    busy: 0.55,
    leads: [band.horn, band.chip],
    bass: [band.pizzicato, '1 . . 1 . 5 8 5'],
    harmony: [band.lute, '. . 3 5 . . 5 .'],
    drums: 'K h S h . K S h',
  },
};

import * as band from '../../../../kit/web/audio/band.ts';
import type { Mood } from '../../../../kit/web/audio/composer.ts';

export const moods: Readonly<Record<string, Mood>> = {
  // An arcade.
  rainbow: {
    theme: 'rainbow',
    tonic: 'E4',
    scale: band.SCALES.major,
    stepsPerMinute: 320,
    chords: [2, 3, 4, 5],
    busy: 0.65,
    leads: [band.chip, band.marimba],
    echo: 3,
    bass: [band.bass, '1 8 1 8 1 8 5 8'],
    harmony: [band.lute, '1 3 5 8 1 3 5 8'],
    drums: 'K h S h K K S h',
  },
};

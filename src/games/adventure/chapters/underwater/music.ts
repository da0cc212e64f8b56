import * as band from '../../../../kit/web/audio/band.ts';
import type { Mood } from '../../../../kit/web/audio/composer.ts';

export const moods: Readonly<Record<string, Mood>> = {
  // Slow bubbles.
  underwater: {
    theme: 'underwater',
    tonic: 'F4',
    scale: band.SCALES.lydian,
    stepsPerMinute: 108,
    chords: [1, 4, 5],
    busy: 0.3,
    leads: [band.choir, band.bell],
    echo: 3,
    bass: [band.drone, '1 - - - - -'],
    harmony: [band.harp, '. 1 5 8 . .'],
  },
};

import * as band from '../../../../kit/web/audio/band.ts';
import type { Mood } from '../../../../kit/web/audio/composer.ts';

export const moods: Readonly<Record<string, Mood>> = {
  // A shanty on a long swell.
  ocean: {
    theme: 'ocean',
    tonic: 'D4',
    scale: band.SCALES.dorian,
    stepsPerMinute: 190,
    chords: [2, 3, 4, 6],
    busy: 0.45,
    leads: [band.reed, band.whistle],
    bass: [band.bass, '1 - - 5 - -'],
    harmony: [band.harp, '1 3 5 8 5 3'],
    drums: 'K . . h . h',
  },
};

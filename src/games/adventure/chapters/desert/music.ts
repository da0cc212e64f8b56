import * as band from '../../../../kit/web/audio/band.ts';
import type { Mood } from '../../../../kit/web/audio/composer.ts';

export const moods: Readonly<Record<string, Mood>> = {
  // A caravan, in seven.
  desert: {
    theme: 'desert',
    tonic: 'E4',
    scale: band.SCALES.hijaz,
    stepsPerMinute: 228,
    chords: [1, 3, 6],
    busy: 0.65,
    leads: [band.oud, band.reed],
    bass: [band.bass, '1 - - 1 - 5 -'],
    harmony: [band.strings, '5 - - - - - -'],
    drums: 'K . h T . T h',
  },
};

import * as band from '../../../../kit/web/audio/band.ts';
import type { Mood } from '../../../../kit/web/audio/composer.ts';

export const moods: Readonly<Record<string, Mood>> = {
  // A music box, in a slow waltz.
  intro: {
    theme: 'intro',
    tonic: 'C5',
    scale: band.SCALES.major,
    stepsPerMinute: 170,
    chords: [3, 4, 5],
    busy: 0.4,
    leads: [band.bell, band.whistle],
    bass: [band.drone, '1 - - - - -'],
    harmony: [band.harp, '1 . 3 . 5 .'],
  },
};

import * as band from '../../../../kit/web/audio/band.ts';
import type { Mood } from '../../../../kit/web/audio/composer.ts';

export const moods: Readonly<Record<string, Mood>> = {
  // A choir among clouds.
  aether: {
    theme: 'aether',
    tonic: 'A4',
    scale: band.SCALES.lydian,
    stepsPerMinute: 144,
    chords: [1, 2, 4],
    busy: 0.3,
    leads: [band.choir, band.whistle],
    echo: 4,
    bass: [band.drone, '1 - - - - - - - -'],
    harmony: [band.harp, '1 3 5 8 5 3 5 8 5'],
  },
};

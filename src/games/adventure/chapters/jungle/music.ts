import * as band from '../../../../kit/web/audio/band.ts';
import type { Mood } from '../../../../kit/web/audio/composer.ts';

export const moods: Readonly<Record<string, Mood>> = {
  // Marimbas over hand drums, three and three and two.
  jungle: {
    theme: 'jungle',
    tonic: 'A4',
    scale: band.SCALES.pentatonic,
    stepsPerMinute: 264,
    chords: [1, 2, 4],
    busy: 0.6,
    leads: [band.marimba, band.flute],
    echo: 3,
    bass: [band.pizzicato, '1 - . 1 - . 5 .'],
    harmony: [band.lute, '. 3 . . 5 . . 3'],
    drums: 'K h h T h T K T',
  },
};

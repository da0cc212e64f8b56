import * as band from '../../../../kit/web/audio/band.ts';
import type { Mood } from '../../../../kit/web/audio/composer.ts';

export const moods: Readonly<Record<string, Mood>> = {
  // A walking tune.
  hills: {
    theme: 'hills',
    tonic: 'G4',
    scale: band.SCALES.major,
    stepsPerMinute: 216,
    chords: [1, 3, 4, 5],
    busy: 0.55,
    leads: [band.flute, band.reed],
    bass: [band.bass, '1 - . 1 5 - 3 .'],
    harmony: [band.harp, '1 5 8 5 3 5 8 5'],
    drums: 'K . h . S . h .',
  },
  // Picks on stone.
  mine: {
    theme: 'mine',
    tonic: 'A4',
    scale: band.SCALES.dorian,
    stepsPerMinute: 168,
    chords: [2, 3, 6],
    busy: 0.35,
    leads: [band.marimba, band.reed],
    echo: 2,
    bass: [band.bass, '1 - . . 5 - . .'],
    harmony: [band.pad, '3 - - - - - - -'],
    drums: 'T . . . S . . h',
  },
};

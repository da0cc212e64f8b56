import * as band from '../../../../kit/web/audio/band.ts';
import type { Mood } from '../../../../kit/web/audio/composer.ts';

export const moods: Readonly<Record<string, Mood>> = {
  // No home note, and holes where the notes were.
  void: {
    theme: 'void',
    tonic: 'F#4',
    scale: band.SCALES.wholeTone,
    stepsPerMinute: 126,
    chords: [1, 2, 5],
    busy: 0.2,
    leads: [band.bell, band.choir],
    echo: 5,
    bass: [band.drone, '1 - - - - . .'],
    harmony: [band.strings, '. . 3 - - - -'],
    drums: 'K . . . . . .',
  },
  // The last fight, on the theme of the Hills.
  finale: {
    theme: 'hills',
    tonic: 'G4',
    scale: band.SCALES.harmonicMinor,
    stepsPerMinute: 360,
    chords: [1, 3, 4, 5],
    busy: 0.55,
    leads: [band.chip, band.horn],
    echo: 2,
    bass: [band.growl, '1 8 1 1 8 1 5 8'],
    harmony: [band.strings, '5 - - 3 - - 8 -'],
    drums: 'K K S h K T S T',
    isRelentless: true,
  },
};

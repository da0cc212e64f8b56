import * as band from '../../../../kit/web/audio/band.ts';
import type { Mood } from '../../../../kit/web/audio/composer.ts';

export const moods: Readonly<Record<string, Mood>> = {
  // The Hills by night: a lullaby with crickets.
  night: {
    theme: 'night',
    tonic: 'E4',
    scale: band.SCALES.minor,
    stepsPerMinute: 132,
    chords: [2, 3, 5, 6],
    busy: 0.3,
    leads: [band.whistle, band.bell],
    echo: 3,
    bass: [band.drone, '1 - - - - - - -'],
    harmony: [band.harp, '1 - 5 - 8 - 5 -'],
    drums: '. . . . h h . .',
  },
  // A jig.
  town: {
    theme: 'town',
    tonic: 'D5',
    scale: band.SCALES.mixolydian,
    stepsPerMinute: 300,
    chords: [3, 4, 6],
    busy: 0.7,
    leads: [band.flute, band.marimba],
    bass: [band.pizzicato, '1 - . 5 - .'],
    harmony: [band.lute, '. 3 5 . 3 5'],
    drums: 'K . h T . h',
  },
  // A fight.
  boss: {
    theme: 'boss',
    tonic: 'A4',
    scale: band.SCALES.harmonicMinor,
    stepsPerMinute: 336,
    chords: [3, 4, 5],
    busy: 0.6,
    leads: [band.horn, band.chip],
    bass: [band.growl, '1 1 8 1 1 8 1 5'],
    harmony: [band.lute, '1 5 3 5 8 5 3 5'],
    drums: 'K h S K K h S h',
    isRelentless: true,
  },
};

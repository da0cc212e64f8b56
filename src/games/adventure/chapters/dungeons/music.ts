import * as band from '../../../../kit/web/audio/band.ts';
import type { Mood } from '../../../../kit/web/audio/composer.ts';

export const moods: Readonly<Record<string, Mood>> = {
  // A slow procession.
  barrow: {
    theme: 'barrow',
    tonic: 'D4',
    scale: band.SCALES.harmonicMinor,
    stepsPerMinute: 120,
    chords: [3, 4, 5],
    busy: 0.35,
    leads: [band.reed, band.choir],
    bass: [band.drone, '1 - - - 1 - - -'],
    harmony: [band.strings, '5 - - - 3 - - -'],
    drums: 'K . . . . . T .',
  },
  // Hammers and heat.
  volcano: {
    theme: 'volcano',
    tonic: 'C4',
    scale: band.SCALES.phrygian,
    stepsPerMinute: 252,
    chords: [1, 3, 6],
    busy: 0.45,
    leads: [band.horn, band.oud],
    bass: [band.growl, '1 1 . 1 1 . 8 1'],
    harmony: [band.strings, '5 - - - - - 3 -'],
    drums: 'K . . K S . T T',
  },
  // Icicles, in five.
  glacier: {
    theme: 'glacier',
    tonic: 'B4',
    scale: band.SCALES.hirajoshi,
    stepsPerMinute: 160,
    chords: [1, 3, 4],
    busy: 0.45,
    leads: [band.bell, band.whistle],
    echo: 2,
    bass: [band.drone, '1 - - - -'],
    harmony: [band.harp, '8 . 5 8 .'],
    drums: '. . h . h',
  },
  // Drips and tiptoes.
  cave: {
    theme: 'cave',
    tonic: 'G4',
    scale: band.SCALES.minor,
    stepsPerMinute: 176,
    chords: [3, 4, 5],
    busy: 0.3,
    leads: [band.marimba, band.whistle],
    echo: 3,
    bass: [band.pizzicato, '1 . . 5 . . 8 . 5 .'],
    harmony: [band.pad, '5 - - - - 3 - - - -'],
    drums: 'T . . . . h . . T .',
  },
};

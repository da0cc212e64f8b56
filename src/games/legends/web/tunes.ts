// The music is composed from these moods, a new verse at a time, so that it never comes round again.
import * as band from '../../../kit/web/audio/band.ts';
import type { Mood } from '../../../kit/web/audio/composer.ts';
import { lairOf } from '../rules/party/map.ts';
import type { PartyView } from '../rules/party/state.ts';
import type { ValorView } from '../rules/valor/state.ts';

const MARCH: Mood = {
  theme: 'valor',
  tonic: 'D4',
  scale: band.SCALES.dorian,
  stepsPerMinute: 208,
  chords: [2, 3, 4, 6],
  busy: 0.5,
  leads: [band.horn, band.flute],
  bass: [band.pizzicato, '1 . 5 . 8 . 5 .'],
  harmony: [band.strings, '3 - - - 5 - - -'],
  drums: 'K . S S K . S .',
};

const ROAD: Mood = {
  theme: 'thornwood',
  tonic: 'G4',
  scale: band.SCALES.mixolydian,
  stepsPerMinute: 190,
  chords: [3, 4, 5, 6],
  busy: 0.5,
  leads: [band.flute, band.reed],
  bass: [band.bass, '1 - - 5 - -'],
  harmony: [band.harp, '1 5 8 3 8 5'],
};

const CLASH: Mood = {
  theme: 'clash',
  tonic: 'E4',
  scale: band.SCALES.minor,
  stepsPerMinute: 290,
  chords: [2, 3, 5, 6],
  busy: 0.6,
  leads: [band.chip, band.horn],
  bass: [band.bass, '1 1 8 1 1 8 1 5'],
  harmony: [band.lute, '. 3 . 5 . 3 5 .'],
  drums: 'K h S h K K S h',
};

const BOSS: Mood = {
  ...CLASH,
  theme: 'tyrant',
  tonic: 'C4',
  scale: band.SCALES.harmonicMinor,
  chords: [3, 4, 5],
  leads: [band.horn, band.choir],
  bass: [band.growl, '1 - 1 1 - 1 5 -'],
  drums: 'K . T K . T S T',
  isRelentless: true,
};

/** By the id of each land and battlefield. */
export const MOODS: Readonly<Record<string, Mood>> = {
  thornwood: ROAD,
  mistfen: {
    ...ROAD,
    theme: 'mistfen',
    tonic: 'A4',
    scale: band.SCALES.minor,
    stepsPerMinute: 140,
    busy: 0.35,
    leads: [band.bell, band.whistle],
    echo: 3,
  },
  'cinder-peaks': {
    ...ROAD,
    theme: 'cinders',
    tonic: 'E4',
    scale: band.SCALES.phrygian,
    chords: [1, 3, 6],
    leads: [band.oud, band.horn],
    drums: 'T . . K . h',
  },
  'border-meadows': MARCH,
  'briar-vale': {
    ...MARCH,
    theme: 'briars',
    tonic: 'E4',
    scale: band.SCALES.minor,
    stepsPerMinute: 236,
    leads: [band.reed, band.horn],
  },
  'the-stockade': {
    ...MARCH,
    theme: 'stockade',
    tonic: 'F4',
    scale: band.SCALES.mixolydian,
    chords: [3, 4, 6],
    drums: 'K . T . K K S .',
  },
  'hollow-hills': {
    ...MARCH,
    theme: 'hollows',
    tonic: 'A4',
    stepsPerMinute: 184,
    leads: [band.marimba, band.whistle],
    echo: 3,
    drums: 'K . . T . . T .',
  },
  'red-summit': BOSS,
};

export function valorMood({ match }: ValorView): Mood {
  return MOODS[match]!;
}

export function partyMood(view: PartyView): Mood {
  if (view.monsters.length === 0) return MOODS[lairOf(view).id]!;
  return view.monsters.some(({ isBoss }) => isBoss) ? BOSS : CLASH;
}

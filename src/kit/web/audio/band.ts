import type { Instrument } from './composer.ts';

export const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
  harmonicMinor: [0, 2, 3, 5, 7, 8, 11],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  hijaz: [0, 1, 4, 5, 7, 8, 10],
  pentatonic: [0, 3, 5, 7, 10],
  hirajoshi: [0, 2, 3, 7, 8],
  wholeTone: [0, 2, 4, 6, 8, 10],
} as const;

export const flute: Instrument = { wave: 'triangle', volume: 0.7 };
export const whistle: Instrument = { wave: 'sine', volume: 0.6 };
export const reed: Instrument = { wave: 'square', volume: 0.24, mellow: true };
export const horn: Instrument = { wave: 'sawtooth', volume: 0.4, mellow: true };
export const chip: Instrument = { wave: 'square', volume: 0.17 };
export const bell: Instrument = { wave: 'sine', volume: 0.9, touch: 'pluck' };
export const marimba: Instrument = { wave: 'triangle', volume: 1, touch: 'pluck' };
export const oud: Instrument = { wave: 'sawtooth', volume: 0.7, touch: 'pluck', mellow: true };
export const choir: Instrument = { wave: 'triangle', volume: 0.65, touch: 'swell' };

export const harp: Instrument = { wave: 'triangle', volume: 0.45, touch: 'pluck' };
export const lute: Instrument = { wave: 'square', volume: 0.2, touch: 'pluck', mellow: true };
export const pad: Instrument = { wave: 'sine', volume: 0.32, touch: 'swell' };
export const strings: Instrument = { wave: 'sawtooth', volume: 0.2, touch: 'swell', mellow: true };

export const bass: Instrument = { wave: 'triangle', volume: 0.6 };
export const pizzicato: Instrument = { wave: 'triangle', volume: 0.9, touch: 'pluck' };
export const drone: Instrument = { wave: 'triangle', volume: 0.55, touch: 'swell' };
export const growl: Instrument = { wave: 'sawtooth', volume: 0.4, mellow: true };

import { Catalog } from '../../../core/catalog.ts';

export interface Instrument {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** For each kind of card, the note of each copy. */
  readonly deck: Readonly<Record<string, readonly number[]>>;
}

export const INSTRUMENTS = new Catalog<Instrument>('instrument', [
  {
    id: 'lute',
    name: 'Lute',
    text: 'Every note, and honest strums. Climb to hit hard, Fall to stay safe.',
    deck: { strum: [1, 2, 3, 4, 5], hum: [1, 3, 5], cheer: [2], jest: [4] },
  },
  {
    id: 'drum',
    name: 'Drum',
    text: 'Low notes that repeat. Taps hit twice, so Groove and Echo count twice.',
    deck: { tap: [1, 1, 2, 3, 3], brace: [1, 2, 3], cheer: [2], jest: [4] },
  },
  {
    id: 'flute',
    name: 'Flute',
    text: 'High notes and big hands. Trills stick in the ear and hurt every turn.',
    deck: { trill: [3, 4, 5], strum: [2, 5], breath: [1, 3, 5], jest: [2], cheer: [4] },
  },
]);

/** One line of a tune. Each loops by itself, so a short bass can run under a long melody. */
export interface Voice {
  /** Noise is a hiss around the note's pitch, for drums. */
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** From 0 to 1. Square and sawtooth waves sound about three times as loud as the others. */
  readonly volume: number;
  /** How a note lives and dies. It is held unless this says otherwise. A thump falls in pitch. */
  readonly touch?: 'pluck' | 'swell' | 'thump';
  /** Its upper harmonics are filtered away. */
  readonly mellow?: boolean;
  /** One word a step: a note such as `C4`, `F#3` or `Bb5`, `-` to hold it, or `.` to rest. `|` is only for the eye. */
  readonly notes: string;
}

export interface Tune {
  readonly stepsPerMinute: number;
  readonly voices: readonly Voice[];
}

export interface Note {
  readonly hertz: number;
  steps: number;
}

const SEMITONES = 'C D EF G A B';

/** In semitones above C0. */
export function pitchOf(word: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(word) ?? [];
  if (!letter) throw new Error(`Bad note "${word}" in a tune.`);
  return 12 * Number(octave) + SEMITONES.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0);
}

export function wordOf(pitch: number): string {
  const letter = SEMITONES[pitch % 12]!;
  return `${letter === ' ' ? `${SEMITONES[(pitch % 12) - 1]}#` : letter}${Math.floor(pitch / 12)}`;
}

/** The note that begins at each step of a voice, if any does. */
export function readNotes(notes: string): (Note | undefined)[] {
  let sounding: Note | undefined;
  return (notes.match(/[^\s|]+/g) ?? []).map((word) => {
    if (word === '-' && sounding) sounding.steps++;
    if (word === '.') sounding = undefined;
    if (word === '-' || word === '.') return undefined;
    sounding = { hertz: 440 * 2 ** ((pitchOf(word) - pitchOf('A4')) / 12), steps: 1 };
    return sounding;
  });
}

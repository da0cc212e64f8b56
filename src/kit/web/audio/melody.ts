// Melodies in degrees of a scale, where 0 is the tonic. They know nothing of keys or instruments.
import { between, happens, pick, type Stream } from '../../../core/random.ts';

/** One bar, a step at a time: a degree, a hold or a rest. */
export type Bar = (number | '-' | '.')[];

/** The chords of a phrase, a bar each, by the degree of the root. */
export type Chords = readonly number[];

const PHRASE_BARS = 4;
const LOWEST = -2;

/** From home through three other chords. No chord follows itself. */
export function walkChords(random: Stream, choices: readonly number[], first = 0): Chords {
  const chords = [first];
  while (chords.length < PHRASE_BARS) {
    const isLast = chords.length === PHRASE_BARS - 1;
    const others = [0, ...choices].filter((chord) => chord !== chords.at(-1) && !(isLast && chord === 0));
    const fresh = others.filter((chord) => !chords.includes(chord));
    chords.push(pick(random, fresh.length > 0 ? fresh : others));
  }
  return chords;
}

/** A figure of one bar, in degrees from its first note. It moves mostly by step, and turns back after a leap. */
export function inventMotif(random: Stream, steps: number, busy: number): Bar {
  const motif: Bar = [0];
  let [degree, move] = [0, pick(random, [-1, 1])];
  for (let step = 1; step < steps; step++) {
    const isFirstChance = step === steps >> 1 && degree === 0;
    if (!isFirstChance && !happens(random, step % 2 === 0 ? busy + 0.2 : busy - 0.1)) {
      motif.push(motif.at(-1) === '.' || happens(random, 0.12) ? '.' : '-');
      continue;
    }
    const way = Math.abs(degree) >= 3 ? -Math.sign(degree) : Math.sign(move) * (happens(random, 0.3) ? -1 : 1);
    move = Math.abs(move) > 1 ? -Math.sign(move) : way * pick(random, [1, 1, 1, 2, 2]);
    motif.push((degree += move));
  }
  return motif;
}

/** The same figure with one note split in two or moved, or all of it upside down. Its first note stays. */
export function vary(random: Stream, motif: Bar): Bar {
  if (happens(random, 0.3)) return motif.map((step) => (typeof step === 'number' ? 0 - step : step));
  const at = between(random, 1, motif.length - 1);
  const near = motif.findLast((step, index): step is number => index <= at && typeof step === 'number')!;
  return motif.with(at, near + pick(random, [-1, 1]));
}

export function isInChord(degree: number, chord: number, scaleLength: number): boolean {
  return [0, 2, 4].includes((((degree - chord) % scaleLength) + scaleLength) % scaleLength);
}

/** Starts a motif on the note of a chord that is nearest to a degree, and rests its long notes on the chord too. */
export function lay(motif: Bar, chord: number, near: number, scaleLength: number): Bar {
  const snap = (degree: number): number =>
    degree + [0, -1, 1, -2, 2].find((by) => isInChord(degree + by, chord, scaleLength))!;
  const start = snap(near);
  return motif.map((step, at) => {
    if (typeof step !== 'number') return step;
    const degree = Math.max(LOWEST, start + step);
    return at === 0 || (motif[at + 1] === '-' && motif[at + 2] === '-') ? snap(degree) : degree;
  });
}

/** A bar that comes down onto a degree, and takes a breath. */
export function cadence(steps: number, degree: number, isHurried: boolean): Bar {
  const run: Bar = isHurried ? [degree + 2, degree + 1, degree] : [degree + 2, '-', degree];
  return Array.from({ length: steps }, (_, at) => run[at] ?? (at === steps - 1 ? '.' : '-'));
}

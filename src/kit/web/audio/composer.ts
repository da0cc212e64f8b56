import { between, pick, stream, type Stream } from '../../../core/random.ts';
import { cadence, inventMotif, lay, vary, walkChords, type Bar, type Chords } from './melody.ts';
import { pitchOf, wordOf, type Tune, type Voice } from './tune.ts';

export type Instrument = Omit<Voice, 'notes'>;

/** An instrument, and the bar that it plays on every chord: `1`, `3`, `5` and `8` are notes of the chord. */
export type Part = readonly [Instrument, figure: string];

/** All that makes a piece of music itself. */
export interface Mood {
  /** The seed of its theme. Moods that share one play the same tune. */
  readonly theme: string;
  readonly tonic: string;
  /** In semitones above the tonic. */
  readonly scale: readonly number[];
  readonly stepsPerMinute: number;
  /** The degrees, beside the tonic's 0, that chords are built on. */
  readonly chords: readonly number[];
  /** From 0 to 1: how many of its steps the melody fills. */
  readonly busy: number;
  /** The first plays the theme, and the second answers it. */
  readonly leads: readonly [Instrument, Instrument];
  /** The melody comes back this many steps later, faintly. */
  readonly echo?: number;
  /** Its figure sets the length of a bar. */
  readonly bass: Part;
  readonly harmony: Part;
  /** One bar of `K` for kick, `T` for tom, `S` for snare and `h` for hat. */
  readonly drums?: string;
  /** It never thins out for a verse. */
  readonly isRelentless?: boolean;
}

const KIT: Readonly<Record<string, Instrument & { readonly note: string }>> = {
  K: { wave: 'sine', touch: 'thump', volume: 0.7, note: 'B1' },
  T: { wave: 'sine', touch: 'thump', volume: 0.4, note: 'D3' },
  S: { wave: 'noise', touch: 'pluck', volume: 0.5, note: 'A6' },
  h: { wave: 'noise', touch: 'pluck', volume: 0.14, note: 'B8' },
};

/** Verses come round in this order, and only the theme's first phrase is ever the same twice. */
export const VERSES = ['theme', 'answer', 'journey', 'lull'] as const;

interface Phrase {
  readonly chords: Chords;
  readonly bars: readonly Bar[];
}

/** A call, a response, the call again and a cadence, in an arch that `height` lifts. */
function phrase(mood: Mood, chords: Chords, motifs: readonly [Bar, Bar, Bar], height: number): Phrase {
  const { length } = mood.scale;
  const last = chords.at(-1)!;
  const bars = motifs.map((motif, bar) => lay(motif, chords[bar]!, height + [0, 1, 3][bar]!, length));
  return { chords, bars: [...bars, cadence(motifs[0].length, last > 4 ? last - length + 2 : last, mood.busy > 0.5)] };
}

/** Four phrases: a statement, its variation, a contrast, and a return that ends at home. */
function song(mood: Mood, steps: number, subject: Stream, whim: Stream): Phrase[] {
  const invent = (random: Stream, busy = mood.busy): Bar => inventMotif(random, steps, busy);
  const [chords, call, response] = [walkChords(subject, mood.chords), invent(subject), invent(subject)];
  const height = pick(subject, [2, 4]);
  const [bridge, contrast] = [walkChords(whim, mood.chords, pick(whim, mood.chords)), invent(whim, mood.busy - 0.15)];
  const home = [chords[0]!, chords[1]!, chords[3]!, 0];
  return [
    phrase(mood, chords, [call, response, call], height),
    phrase(mood, home, [call, response, vary(whim, call)], height),
    phrase(mood, bridge, [contrast, contrast, vary(whim, contrast)], height + between(whim, 0, 2)),
    phrase(mood, home, [call, vary(whim, response), call], height),
  ];
}

/** One verse of sixteen bars. The same mood and number always give the same verse. */
export function compose(mood: Mood, verse: number): Tune {
  const { scale, leads, echo, drums } = mood;
  const steps = mood.bass[1].split(' ').length;
  const kind = VERSES[verse % VERSES.length]!;
  const isLull = kind === 'lull' && !mood.isRelentless;
  const whim = stream(mood.theme, `verse ${verse}`);
  const phrases = song(mood, steps, kind === 'theme' || kind === 'answer' ? stream(mood.theme, 'theme') : whim, whim);
  const chords = phrases.flatMap((each) => each.chords);

  const word = (step: Bar[number], octaves: number): string => {
    if (typeof step !== 'number') return step;
    const octave = Math.floor(step / scale.length);
    return wordOf(pitchOf(mood.tonic) + 12 * (octave + octaves) + scale[step - octave * scale.length]!);
  };
  const voice = (instrument: Instrument, bars: readonly (readonly string[])[]): Voice => ({
    ...instrument,
    notes: bars.map((bar) => bar.join(' ')).join(' | '),
  });
  const accompany = ([instrument, figure]: Part, octaves: number): Voice => {
    const offsets: Record<string, number> = { 1: 0, 3: 2, 5: 4, 8: scale.length };
    const root = (chord: number): number => (chord > scale.length / 2 + 1 ? chord - scale.length : chord);
    const bar = (chord: number): string[] =>
      figure.split(' ').map((sign) => (sign in offsets ? word(root(chord) + offsets[sign]!, octaves) : sign));
    return voice(instrument, chords.map(bar));
  };

  // In a lull the melody keeps only its long last notes.
  const rest = Array<string>(steps).fill('.');
  const melody = phrases.flatMap(({ bars }) =>
    bars.map((bar, at) => (isLull && at < 3 ? rest : bar.map((step) => word(step, 0)))),
  );
  const lead = leads[verse % 2]!;
  const voices = [voice(lead, melody), accompany(mood.bass, -2), accompany(mood.harmony, -1)];
  if (echo) {
    const late = [...rest.slice(0, echo), ...melody.flat()];
    const bars = melody.map((_, bar) => late.slice(bar * steps, (bar + 1) * steps));
    voices.push(voice({ ...lead, volume: lead.volume / 3 }, bars));
  }
  for (const [sign, { note, ...drum }] of Object.entries(KIT)) {
    if (isLull || !drums?.includes(sign)) continue;
    const groove = drums.split(' ');
    // Every eighth bar ends in a fill: its first beats again, twice as close.
    const fill = groove.map((beat, at) => (at < steps - 3 ? beat : groove[(2 * at) % steps]!));
    const bars = chords.map((_, bar) => (bar % 8 === 7 ? fill : groove).map((beat) => (beat === sign ? note : '.')));
    voices.push(voice(drum, bars));
  }
  return { stepsPerMinute: mood.stepsPerMinute, voices };
}

import { audioContext, loudness } from './sound.ts';

/** One line of a tune. Each loops by itself, so a short bass can run under a long melody. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth';
  /** From 0 to 1. Square and sawtooth waves sound about three times as loud as the others. */
  readonly volume: number;
  /** One word a step: a note such as `C4`, `F#3` or `Bb5`, `-` to hold it, or `.` to rest. `|` is only for the eye. */
  readonly notes: string;
}

export interface Tune {
  readonly stepsPerMinute: number;
  readonly voices: readonly Voice[];
}

interface Note {
  readonly hertz: number;
  steps: number;
}

const SEMITONES = 'C D EF G A B';
const LOOK_AHEAD_SECONDS = 0.3;
const POLL_MS = 80;
/** Keeps music at full volume beneath the effects. */
const HEADROOM = 0.2;

/** The note that begins at each step of a voice, if any does. */
export function readNotes(notes: string): (Note | undefined)[] {
  let sounding: Note | undefined;
  return (notes.match(/[^\s|]+/g) ?? []).map((word) => {
    if (word === '-' && sounding) sounding.steps++;
    if (word === '.') sounding = undefined;
    if (word === '-' || word === '.') return undefined;
    const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(word) ?? [];
    if (!letter) throw new Error(`Bad note "${word}" in a tune.`);
    const semitone = SEMITONES.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0);
    sounding = { hertz: 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12), steps: 1 };
    return sounding;
  });
}

function sound(output: GainNode, voice: Voice, hertz: number, start: number, seconds: number): void {
  const oscillator = new OscillatorNode(output.context, { type: voice.wave, frequency: hertz });
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(voice.volume, start + 0.01);
  envelope.gain.linearRampToValueAtTime(voice.volume / 2, start + seconds * 0.8);
  envelope.gain.linearRampToValueAtTime(0, start + seconds);
  oscillator.connect(envelope).connect(output);
  oscillator.onended = () => envelope.disconnect();
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/**
 * Loops a tune until the returned function is called. It waits for the first gesture, follows the music volume, and
 * rests while muted or while the tab is hidden.
 */
export function playTune({ stepsPerMinute, voices }: Tune): () => void {
  const stepSeconds = 60 / stepsPerMinute;
  const parts = voices.map((voice) => ({ voice, notes: readNotes(voice.notes) }));
  let output: GainNode | undefined;
  let step = 0;
  let due = 0;

  const schedule = (): void => {
    const context = audioContext();
    if (context?.state !== 'running') return;
    if (!output) (output = new GainNode(context, { gain: 0 })).connect(context.destination);
    const volume = document.hidden ? 0 : loudness('music') * HEADROOM;
    output.gain.setTargetAtTime(volume, context.currentTime, 0.03);
    if (volume === 0) return;
    // After a rest or a stall the tune picks up where it was, and never hurries to catch up.
    for (due = Math.max(due, context.currentTime); due < context.currentTime + LOOK_AHEAD_SECONDS; step++) {
      for (const { voice, notes } of parts) {
        const note = notes[step % notes.length];
        if (note) sound(output, voice, note.hertz, due, note.steps * stepSeconds);
      }
      due += stepSeconds;
    }
  };

  const timer = setInterval(schedule, POLL_MS);
  document.addEventListener('visibilitychange', schedule);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', schedule);
    output?.gain.setTargetAtTime(0, output.context.currentTime, 0.05);
    setTimeout(() => output?.disconnect(), 1000);
  };
}

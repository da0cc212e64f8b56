import { readNotes, type Tune, type Voice } from './tune.ts';

/** Keeps music at full volume beneath the effects. */
export const HEADROOM = 0.15;

const hisses = new WeakMap<BaseAudioContext, AudioBuffer>();

function hissOf(context: BaseAudioContext): AudioBuffer {
  let buffer = hisses.get(context);
  if (buffer) return buffer;
  buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.getChannelData(0).forEach((_, at, samples) => (samples[at] = 2 * Math.random() - 1));
  hisses.set(context, buffer);
  return buffer;
}

function shape(gain: AudioParam, { volume, touch }: Voice, start: number, seconds: number): void {
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(volume, start + (touch === 'swell' ? seconds * 0.4 : touch ? 0.004 : 0.01));
  if (touch === 'pluck' || touch === 'thump') gain.exponentialRampToValueAtTime(volume / 14, start + seconds * 0.9);
  else gain.linearRampToValueAtTime(volume / 2, start + seconds * 0.8);
  gain.linearRampToValueAtTime(0, start + seconds);
}

function sound(output: AudioNode, voice: Voice, hertz: number, start: number, seconds: number): void {
  const { context } = output;
  const { wave, touch, mellow } = voice;
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: hissOf(context), loop: true })
      : new OscillatorNode(context, { type: wave, frequency: hertz });
  if (touch === 'thump' && 'frequency' in source) {
    source.frequency.setValueAtTime(2 * hertz, start);
    source.frequency.exponentialRampToValueAtTime(hertz, start + 0.05);
  }
  let tone: AudioNode = source;
  if (wave === 'noise') tone = source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz }));
  else if (mellow) tone = source.connect(new BiquadFilterNode(context, { frequency: 3.5 * hertz }));
  const envelope = new GainNode(context, { gain: 0 });
  shape(envelope.gain, voice, start, seconds);
  tone.connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(start + seconds);
}

/** A tune that is ready to be played, step by step. */
export interface Score {
  /** The length of its longest voice. */
  readonly steps: number;
  readonly stepSeconds: number;
  play(output: AudioNode, step: number, at: number): void;
}

export function scoreOf({ stepsPerMinute, voices }: Tune): Score {
  const stepSeconds = 60 / stepsPerMinute;
  const parts = voices.map((voice) => ({ voice, notes: readNotes(voice.notes) }));
  return {
    steps: Math.max(...parts.map(({ notes }) => notes.length)),
    stepSeconds,
    play(output, step, at) {
      for (const { voice, notes } of parts) {
        const note = notes[step % notes.length];
        if (note) sound(output, voice, note.hertz, at, note.steps * stepSeconds);
      }
    },
  };
}

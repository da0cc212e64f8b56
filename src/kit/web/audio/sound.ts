import { settings } from '../storage/settings.ts';
import type { Sampler } from './sampler.ts';
import type { Sound } from './timbre.ts';

export type { Sound };

/** At the default settings, this lifts a blow and a foe's warning above the music. */
const EFFECTS_GAIN = 1.1;

let context: AudioContext | undefined;
let limiter: AudioNode | undefined;
let sampler: Promise<Sampler> | undefined;

/** The game is whole without sound, so after a failed download it is only fetched again at the next gesture. */
const forgetSampler = (): void => (sampler = undefined);

/** Browsers allow an `AudioContext` only after a gesture. */
export function enableSoundOnFirstGesture(): void {
  const wake = (): void => {
    // After a call or a locked screen, iOS leaves it `interrupted`. A refusal is tried again at the next gesture.
    if (context && context.state !== 'running') context.resume().catch(() => undefined);
    // Opening the speakers takes a while, and the press is answered first.
    setTimeout(() => (context ??= new AudioContext()));
    (sampler ??= import('./sampler.ts').then(({ startSampler }) => startSampler(forgetSampler))).catch(forgetSampler);
  };
  for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, wake, { capture: true });
}

/** For music, which schedules its own notes. There is none before the first gesture. */
export function audioContext(): AudioContext | undefined {
  return context;
}

/** All that is heard goes through here, which holds down sounds that would clip when they come together. */
export function speakers(context: AudioContext): AudioNode {
  if (!limiter) {
    limiter = new DynamicsCompressorNode(context, { threshold: -4, knee: 0, ratio: 20, attack: 0 });
    limiter.connect(context.destination);
  }
  return limiter;
}

/** From 0 to 1, with muting applied. */
export function loudness(channel: 'effects' | 'music'): number {
  return settings.muted ? 0 : settings[channel] / 10;
}

export function playSound(sound: Sound, { volume = 1, rate = 1, pan = 0 } = {}): void {
  if (loudness('effects') === 0) return;
  const play = (buffer: AudioBuffer): void => {
    if (!context) return;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    source
      .connect(new StereoPannerNode(context, { pan }))
      .connect(new GainNode(context, { gain: EFFECTS_GAIN * volume * loudness('effects') }))
      .connect(speakers(context));
    source.start();
  };
  sampler?.then((sample) => sample(sound)).then(play, forgetSampler);
}

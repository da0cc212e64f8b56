import type { ZZFX } from 'zzfx';
import { settings } from '../storage/settings.ts';
import { WAVES, type Sound } from './timbre.ts';

export type { Sound };

/** At the default settings, this lifts a blow and a foe's warning above the music. */
const EFFECTS_GAIN = 1.1;

let synth: typeof ZZFX | undefined;
let limiter: AudioNode | undefined;
const rendered = new WeakMap<Sound, AudioBuffer>();

/** Importing the synthesiser makes an `AudioContext`, which browsers allow only after a gesture. */
export function enableSoundOnFirstGesture(): void {
  const wake = (): void => {
    // After a call or a locked screen, iOS leaves it `interrupted`. A refusal is tried again at the next gesture.
    if (synth && synth.audioContext.state !== 'running') synth.audioContext.resume().catch(() => undefined);
    // The game is whole without sound, so a failed download is only tried again at the next gesture.
    if (!synth) import('zzfx').then(({ ZZFX }) => (synth = ZZFX)).catch(() => undefined);
  };
  for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, wake, { capture: true });
}

/** For music, which schedules its own notes. There is none before the first gesture. */
export function audioContext(): AudioContext | undefined {
  return synth?.audioContext;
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
  if (!synth || loudness('effects') === 0) return;
  const context = synth.audioContext;
  if (!rendered.has(sound)) rendered.set(sound, render(sound, synth));
  const source = new AudioBufferSourceNode(context, { buffer: rendered.get(sound)!, playbackRate: rate });
  source
    .connect(new StereoPannerNode(context, { pan }))
    .connect(new GainNode(context, { gain: EFFECTS_GAIN * volume * loudness('effects') }))
    .connect(speakers(context));
  source.start();
}

function render(sound: Sound, zzfx: typeof ZZFX): AudioBuffer {
  const samples = zzfx.buildSamples(...parametersOf(sound));
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: zzfx.sampleRate });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

function parametersOf(sound: Sound): (number | undefined)[] {
  const { volume, pitch, attack, sustain, release, wave, slide, jump, jumpAt, repeat, noise } = sound;
  return [volume, 0, pitch, attack, sustain, release, WAVES.indexOf(wave), 1, slide, 0, jump, jumpAt, repeat, noise];
}

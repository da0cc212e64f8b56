import type { ZZFX } from 'zzfx';
import { settings } from '../storage/settings.ts';
import { WAVES, type Sound } from './timbre.ts';

export type { Sound };

let synth: typeof ZZFX | undefined;
const rendered = new WeakMap<Sound, number[]>();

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

/** From 0 to 1, with muting applied. */
export function loudness(channel: 'effects' | 'music'): number {
  return settings.muted ? 0 : settings[channel] / 10;
}

export function playSound(sound: Sound, { volume = 1, rate = 1, pan = 0 } = {}): void {
  if (!synth || loudness('effects') === 0) return;
  if (!rendered.has(sound)) rendered.set(sound, synth.buildSamples(...parametersOf(sound)));
  synth.playSamples([rendered.get(sound)!], volume * loudness('effects'), rate, pan);
}

function parametersOf(sound: Sound): (number | undefined)[] {
  const { volume, pitch, attack, sustain, release, wave, slide, jump, jumpAt, repeat, noise } = sound;
  return [volume, 0, pitch, attack, sustain, release, WAVES.indexOf(wave), 1, slide, 0, jump, jumpAt, repeat, noise];
}

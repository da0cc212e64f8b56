// Synthesises sound effects. A long one takes more time than a frame has.
import { expose, transfer } from 'comlink';
import { WAVES, type Sound } from './timbre.ts';

// ZzFX makes an `AudioContext` as it loads, which a worker has not, and needs none to build samples.
Object.assign(globalThis, { AudioContext: Object });
const zzfx = import('zzfx');

async function samplesOf(sound: Sound): Promise<{ samples: Float32Array<ArrayBuffer>; sampleRate: number }> {
  const { ZZFX } = await zzfx;
  const { volume, pitch, attack, sustain, release, wave, slide, jump, jumpAt, repeat, noise } = sound;
  const parameters = [
    volume,
    0,
    pitch,
    attack,
    sustain,
    release,
    WAVES.indexOf(wave),
    1,
    slide,
    0,
    jump,
    jumpAt,
    repeat,
    noise,
  ];
  const samples = Float32Array.from(ZZFX.buildSamples(...parameters));
  return transfer({ samples, sampleRate: ZZFX.sampleRate }, [samples.buffer]);
}
export type SamplesOf = typeof samplesOf;

expose(samplesOf);

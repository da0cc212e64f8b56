import { wrap } from 'comlink';
import type { SamplesOf } from './samples.worker.ts';
import type { Sound } from './timbre.ts';

export type Sampler = (sound: Sound) => Promise<AudioBuffer>;

/** Has a worker make each sound, once. After `onBroken` it never answers. */
export function startSampler(onBroken: () => void): Sampler {
  const worker = new Worker(new URL('./samples.worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = onBroken;
  const samplesOf = wrap<SamplesOf>(worker);
  const buffers = new WeakMap<Sound, Promise<AudioBuffer>>();
  const render = async (sound: Sound): Promise<AudioBuffer> => {
    const { samples, sampleRate } = await samplesOf(sound);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    return buffer;
  };
  return (sound) => buffers.get(sound) ?? buffers.set(sound, render(sound)).get(sound)!;
}

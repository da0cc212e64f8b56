import type { Chunks } from '../../../core/game.ts';
import { seal, type Label } from '../../../core/run/seal.ts';

/** A snapshot in which `null` stands for a chunk that is the same as last time. */
export interface SealRequest extends Label {
  readonly chunks: Readonly<Record<string, Uint8Array | null>>;
}

let last: Chunks = {};

addEventListener('message', ({ data }: MessageEvent<SealRequest>) => {
  last = Object.fromEntries(Object.entries(data.chunks).map(([name, bytes]) => [name, bytes ?? last[name]!]));
  const file = seal({ ...data, chunks: last });
  postMessage(file, { transfer: [file.buffer] });
});

import { expose, transfer } from 'comlink';
import type { Chunks } from '../../../core/game.ts';
import { seal, type Label } from '../../../core/run/seal.ts';

/** A snapshot in which `null` stands for a chunk that is the same as last time. */
interface Changes extends Label {
  readonly chunks: Readonly<Record<string, Uint8Array | null>>;
}

let last: Chunks = {};

function sealChanges(changes: Changes): Uint8Array {
  last = Object.fromEntries(Object.entries(changes.chunks).map(([name, bytes]) => [name, bytes ?? last[name]!]));
  const file = seal({ ...changes, chunks: last });
  return transfer(file, [file.buffer]);
}
export type SealChanges = typeof sealChanges;

expose(sealChanges);

import { deflateSync, strToU8 } from 'fflate';
import type { Chunks, Summary } from '../game.ts';
import { hashValue } from '../hash.ts';

// docs/saves.md describes this layout: magic, header length, header checksum, JSON header, then the chunks.
export const MAGIC = 'GLYPHSAV';
export const CHECKSUM_AT = MAGIC.length + 4;
export const HEADER_AT = CHECKSUM_AT + 16;
export const FORMAT = 1;

/** What can be learnt of a save without loading it. These fields mean the same in every format. */
export interface Label {
  /** The game and its state version, then those of the game that it is visiting, if any. */
  readonly games: readonly { readonly id: string; readonly version: number }[];
  readonly summary: Summary;
}

export interface Snapshot extends Label {
  readonly chunks: Chunks;
}

/** An unchanged chunk is the same array as last time, and is not compressed again. */
const deflatedChunks = new WeakMap<Uint8Array, Uint8Array>();

export function seal({ games, summary, chunks }: Snapshot, compress = true): Uint8Array {
  const parts = Object.entries(chunks).map(([name, bytes]) => {
    if (compress && !deflatedChunks.has(bytes)) deflatedChunks.set(bytes, deflateSync(bytes));
    const body = compress ? deflatedChunks.get(bytes)! : bytes;
    const entry = {
      name,
      length: body.length,
      size: bytes.length,
      deflated: compress,
      checksum: hashValue(body),
    };
    return { body, entry };
  });
  const header = strToU8(JSON.stringify({ format: FORMAT, games, summary, chunks: parts.map((part) => part.entry) }));
  const file = new Uint8Array(parts.reduce((sum, part) => sum + part.body.length, HEADER_AT + header.length));
  file.set(strToU8(MAGIC));
  new DataView(file.buffer).setUint32(MAGIC.length, header.length);
  file.set(strToU8(hashValue(header)), CHECKSUM_AT);
  file.set(header, HEADER_AT);
  let at = HEADER_AT + header.length;
  for (const { body } of parts) {
    file.set(body, at);
    at += body.length;
  }
  return file;
}

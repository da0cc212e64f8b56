import { Packr, RESET_BUFFER_MODE } from 'msgpackr';
import type { ZodMiniType } from 'zod/mini';
import type { Chunks } from './game.ts';
import { check } from './schema.ts';

// `moreTypes` keeps typed arrays typed. Records are off because reading them needs `eval`.
export const packer = new Packr({ moreTypes: true, useRecords: false, copyBuffers: true });

export function pack(value: unknown): Uint8Array {
  // The packer hands out a window onto its buffer. It may write over that next time, which is quicker than new memory.
  return new Uint8Array(packer.pack(value, RESET_BUFFER_MODE));
}

/** Only for bytes that `pack` made, or that a `Surveyor` has passed. */
export function unpack(bytes: Uint8Array): unknown {
  // The unpacker leaves a property on the array that it is given, so it gets a window of its own.
  return packer.unpack(bytes.subarray());
}

export function bytesOf(chunks: Chunks, name: string): Uint8Array {
  const bytes = Object.hasOwn(chunks, name) ? chunks[name] : undefined;
  if (!bytes) throw new Error(`its part "${name}" is missing`);
  return bytes;
}

export function validated<T>(name: string, schema: ZodMiniType<T>, value: unknown, path = ''): T {
  const result = check(schema, value);
  if ('fault' in result) throw new Error(`in its part "${name}", ${path}${result.fault}`);
  return result.value;
}

/** Unpacks and validates one chunk of a save. */
export function readChunk<T>(chunks: Chunks, name: string, schema: ZodMiniType<T>): T {
  return validated(name, schema, unpack(bytesOf(chunks, name)));
}

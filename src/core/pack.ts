import { Packr } from 'msgpackr';
import type { ZodMiniArray, ZodMiniObject, ZodMiniType, output } from 'zod/mini';
import type { Chunks } from './game.ts';
import { quote } from './options.ts';
import { check } from './schema.ts';
import { Surveyor } from './survey.ts';

// `moreTypes` keeps typed arrays typed. Records are off because reading them needs `eval`.
const packer = new Packr({ moreTypes: true, useRecords: false, copyBuffers: true });

export function pack(value: unknown): Uint8Array {
  // The packer hands out windows onto one shared buffer.
  return new Uint8Array(packer.pack(value));
}

/** Only for bytes that `pack` made, or that a `Surveyor` has passed. */
export function unpack(bytes: Uint8Array): unknown {
  // The unpacker leaves a property on the array that it is given, so it gets a window of its own.
  return packer.unpack(bytes.subarray());
}

function bytesOf(chunks: Chunks, name: string): Uint8Array {
  const bytes = Object.hasOwn(chunks, name) ? chunks[name] : undefined;
  if (!bytes) throw new Error(`its part "${name}" is missing`);
  return bytes;
}

function validated<T>(name: string, schema: ZodMiniType<T>, value: unknown, path = ''): T {
  const result = check(schema, value);
  if ('fault' in result) throw new Error(`in its part "${name}", ${path}${result.fault}`);
  return result.value;
}

/** Unpacks and validates one chunk of a save. */
export function readChunk<T>(chunks: Chunks, name: string, schema: ZodMiniType<T>): T {
  return validated(name, schema, unpack(bytesOf(chunks, name)));
}

const MOST_VALUES_IN_ROW = 64;
const ROWS_AT_ONCE = 1000;

/**
 * As `readChunk`, for one of a game's `longChunks`: an object of lists of small rows. Rows are validated a few at a
 * time as they are unpacked, so only sound ones ever fill the memory.
 */
export function readLongChunk<S extends ZodMiniObject<Record<string, ZodMiniArray<ZodMiniType>>>>(
  chunks: Chunks,
  name: string,
  schema: S,
  mostRows: number,
): output<S> {
  const bytes = bytesOf(chunks, name);
  const surveyor = new Surveyor(bytes);
  const ensure = (isSound: boolean, fault: string): void => {
    if (!isSound) throw new Error(`its part "${name}" ${fault}`);
  };
  const next = (count: number): unknown[] => {
    const start = surveyor.at;
    for (let row = 0; row < count; row++)
      ensure(surveyor.pass(MOST_VALUES_IN_ROW) <= MOST_VALUES_IN_ROW, 'has a row that is too long');
    return packer.unpackMultiple(bytes.subarray(start, surveyor.at)) as unknown[];
  };

  ensure(surveyor.isAtMap, 'is not a set of lists');
  const lists = new Map<string, unknown[]>();
  const count = surveyor.enter() / 2;
  for (let list = 0; list < count; list++) {
    const key = String(next(1)[0]);
    ensure(Object.hasOwn(schema.shape, key) && !lists.has(key) && surveyor.isAtList, `has no use for ${quote(key)}`);
    const length = surveyor.enter();
    ensure(length <= mostRows, `has more than ${mostRows} ${key}`);
    const rows: unknown[] = [];
    while (rows.length < length) {
      const batch = next(Math.min(ROWS_AT_ONCE, length - rows.length));
      rows.push(...validated(name, schema.shape[key]!, batch, `${key} from ${rows.length} on: `));
    }
    lists.set(key, rows);
  }
  const missing = Object.keys(schema.shape).filter((key) => !lists.has(key));
  ensure(missing.length === 0, `lacks its ${missing.join(', ')}`);
  return Object.fromEntries(lists) as output<S>;
}

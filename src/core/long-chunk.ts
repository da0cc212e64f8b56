import type { ZodMiniArray, ZodMiniObject, ZodMiniType, output } from 'zod/mini';
import type { Chunks } from './game.ts';
import { quote } from './options.ts';
import { bytesOf, packer, validated } from './pack.ts';
import { Surveyor } from './survey.ts';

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

import type { Reader } from './bytes.ts';
import * as tag from './delta-tags.ts';

type Parts = Record<string, unknown>;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

const isRecord = (value: unknown): value is Parts =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Uint8Array);

/** Reads what `DeltaWriter` writes. It never changes a value that it has returned, and what is unchanged keeps its identity. */
export class DeltaReader {
  private last: unknown;
  private readonly texts: string[] = [];
  private readonly shapes: string[][] = [];

  read(from: Reader): unknown {
    return (this.last = this.value(from, this.last));
  }

  private value(from: Reader, old: unknown): unknown {
    const first = from.byte();
    switch (first) {
      case tag.WHOLE:
        return from.whole();
      case tag.NEGATIVE:
        return -from.whole();
      case tag.HUNDREDTHS:
        return from.whole() / 100;
      case tag.FLOAT:
        return new DataView(Uint8Array.from(from.take(8)).buffer).getFloat64(0);
      case tag.TEXT:
        return this.text(from);
      case tag.RECORD: {
        const keys = recall(from, this.shapes, () => Array.from({ length: from.whole() }, () => this.text(from)));
        const partOf = (key: string): unknown => (isRecord(old) && Object.hasOwn(old, key) ? old[key] : undefined);
        return this.changeRecord(from, Object.fromEntries(keys.map((key) => [key, partOf(key)])));
      }
      case tag.LIST:
        return this.changeList(from, reordered(from, old as unknown[]));
      case tag.CHANGES:
        return isRecord(old) ? this.changeRecord(from, { ...old }) : this.changeList(from, (old as unknown[]).slice());
      case tag.BYTES:
        return changedBytes(from, old);
      default:
        return first >= tag.SMALL ? first - tag.SMALL : tag.CONSTANTS[first];
    }
  }

  private changeRecord(from: Reader, record: Parts): Parts {
    const keys = Object.keys(record);
    for (let index = from.whole(); index > 0; index = from.whole()) {
      const key = keys[index - 1]!;
      record[key] = this.value(from, record[key]);
    }
    return record;
  }

  private changeList(from: Reader, list: unknown[]): unknown[] {
    for (let index = from.whole(); index > 0; index = from.whole()) list[index - 1] = this.value(from, list[index - 1]);
    return list;
  }

  private text(from: Reader): string {
    return recall(from, this.texts, () => utf8.decode(from.take(from.whole())));
  }
}

function recall<T>(from: Reader, known: T[], spell: () => T): T {
  const number = from.whole();
  if (number > 0) return known[number - 1]!;
  const thing = spell();
  if (known.length < tag.MOST_REMEMBERED) known.push(thing);
  return thing;
}

function reordered(from: Reader, old: readonly unknown[]): unknown[] {
  const list: unknown[] = [];
  for (let count = from.whole(); count > 0; count = from.whole()) {
    const source = from.whole();
    for (let at = 0; at < count; at++) list.push(source > 0 ? old[source - 1 + at] : undefined);
  }
  return list;
}

function changedBytes(from: Reader, old: unknown): Uint8Array {
  const length = from.whole();
  const bytes = old instanceof Uint8Array && old.length === length ? old.slice() : new Uint8Array(length);
  for (let at = 0, count = from.whole(); count > 0; at += count, count = from.whole()) {
    at += from.whole();
    bytes.set(from.take(count), at);
  }
  return bytes;
}

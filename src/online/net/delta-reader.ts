import type { Reader } from './bytes.ts';
import * as tag from './delta-tags.ts';
import { readTrail } from './trail.ts';

type Parts = Record<string, unknown>;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** A few bytes can ask for any amount of work, so one delta may make or copy only this many parts. Real ones need thousands. */
const MOST_PARTS = 250_000;
/** Bytes cost little, and a world's map has over 100,000. */
const BYTES_PER_PART = 16;
const MOST_DEPTH = 64;
/** Texts and shapes are remembered, so each is bounded too. */
const LONGEST_TEXT = 16 * 1024;
const MOST_KEYS = 4096;
const MOST_TYPES = 64;

const isRecord = (value: unknown): value is Parts =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Uint8Array);

function atMost(most: number, count: number): number {
  if (count > most) throw new RangeError('A frame is malformed or too large.');
  return count;
}

/** Reads what `DeltaWriter` writes. It never changes a value that it has returned, and what is unchanged keeps its identity. */
export class DeltaReader {
  private last: unknown;
  private readonly lastByType = new Map<string, unknown>();
  private readonly texts = [...tag.COMMON_TEXTS];
  private readonly shapes: string[][] = [];
  private partsLeft = 0;

  /** After it has thrown, it is of no more use. */
  read(from: Reader): unknown {
    this.partsLeft = MOST_PARTS;
    return (this.last = this.value(from, this.last, 0));
  }

  /** Reads what `writeEach` wrote. */
  readEach(from: Reader): unknown[] {
    const { lastByType } = this;
    this.partsLeft = MOST_PARTS;
    return Array.from({ length: this.spend(from.whole()) }, () => {
      const type = this.text(from);
      const happening = this.value(from, lastByType.get(type), 0);
      atMost(MOST_TYPES, lastByType.set(type, happening).size);
      return happening;
    });
  }

  private spend(parts: number): number {
    this.partsLeft -= atMost(this.partsLeft, parts);
    return parts;
  }

  private value(from: Reader, old: unknown, depth: number): unknown {
    const first = from.byte();
    const deeper = atMost(MOST_DEPTH, depth + 1);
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
        const keys = recall(from, this.shapes, () =>
          Array.from({ length: this.spend(atMost(MOST_KEYS, from.whole())) }, () => this.text(from)),
        );
        this.spend(keys.length);
        const partOf = (key: string): unknown => (isRecord(old) && Object.hasOwn(old, key) ? old[key] : undefined);
        return this.changeRecord(from, Object.fromEntries(keys.map((key) => [key, partOf(key)])), deeper);
      }
      case tag.LIST:
        return this.changeList(from, this.reordered(from, old as unknown[]), deeper);
      case tag.CHANGES:
        if (isRecord(old)) return this.changeRecord(from, { ...old }, deeper);
        return this.changeList(from, (old as unknown[]).slice(0, this.spend((old as unknown[]).length)), deeper);
      case tag.BYTES: {
        const length = from.whole();
        this.spend(length / BYTES_PER_PART);
        return changedBytes(from, length, old);
      }
      case tag.TRAIL:
        return readTrail(from, this.spend(from.whole()));
      default:
        return first >= tag.SMALL ? first - tag.SMALL : tag.CONSTANTS[first];
    }
  }

  private changeRecord(from: Reader, record: Parts, depth: number): Parts {
    const keys = Object.keys(record);
    this.spend(keys.length);
    for (let index = from.whole(); index > 0; index = from.whole()) {
      const key = keys[atMost(keys.length, index) - 1]!;
      record[key] = this.value(from, record[key], depth);
    }
    return record;
  }

  private changeList(from: Reader, list: unknown[], depth: number): unknown[] {
    for (let index = from.whole(); index > 0; index = from.whole())
      list[atMost(list.length, index) - 1] = this.value(from, list[index - 1], depth);
    return list;
  }

  private reordered(from: Reader, old: readonly unknown[]): unknown[] {
    const list: unknown[] = [];
    for (let count = from.whole(); count > 0; count = from.whole()) {
      this.spend(count);
      const source = from.whole();
      for (let at = 0; at < count; at++) list.push(source > 0 ? old[source - 1 + at] : undefined);
    }
    return list;
  }

  private text(from: Reader): string {
    return recall(from, this.texts, () => utf8.decode(from.take(atMost(LONGEST_TEXT, from.whole()))));
  }
}

function recall<T>(from: Reader, known: T[], spell: () => T): T {
  const number = atMost(known.length, from.whole());
  if (number > 0) return known[number - 1]!;
  const thing = spell();
  if (known.length < tag.MOST_REMEMBERED) known.push(thing);
  return thing;
}

function changedBytes(from: Reader, length: number, old: unknown): Uint8Array {
  const bytes = old instanceof Uint8Array && old.length === length ? old.slice() : new Uint8Array(length);
  for (let at = 0, count = from.whole(); count > 0; at += count, count = from.whole()) {
    at += from.whole();
    bytes.set(from.take(count), at);
  }
  return bytes;
}

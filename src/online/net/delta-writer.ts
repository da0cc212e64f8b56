import type { Point } from '../../core/grid.ts';
import type { Writer } from './bytes.ts';
import * as tag from './delta-tags.ts';
import type { Difference, Differences } from './differences.ts';
import { NOTHING, Shadow, copyOf, hasKeys, idOf, isFrozenHeld, isSame, opened, spare, type Parts } from './shadow.ts';
import { isSameTrail, isTrail, writeTrail } from './trail.ts';

const float = new DataView(new ArrayBuffer(8));
const utf8 = new TextEncoder();
const UNCHANGED = Uint8Array.of(tag.CHANGES, 0);

const MOST_CHECKED = 6;

/** It is asked first, since one table for all writers stays in the processor's cache. */
const COMMON = new Map(tag.COMMON_TEXTS.map((text, index) => [text, index + 1]));

const keysByName = new Map<string, readonly string[]>();

/** One list for all records of a shape stays in the processor's cache, where one for each would not. */
function sharedKeys(name: string, keys: readonly string[]): readonly string[] {
  if (!keysByName.has(name) && keysByName.size < tag.MOST_REMEMBERED) keysByName.set(name, keys);
  return keysByName.get(name) ?? keys;
}

/**
 * Writes each value as its difference from the one before. `DeltaReader` must read them all, in order.
 * Parts are compared with `Object.is`, which unlike `===` need not fetch from memory a part that is the very same.
 */
export class DeltaWriter {
  private last: unknown;
  private readonly lastByType = new Map<string, unknown>();
  private readonly texts = new Map(COMMON);
  private readonly shapes = new Map<string, number>();

  constructor(
    private readonly out: Writer,
    private readonly differences?: Differences,
  ) {}

  /** Writes nothing if nothing differs, and then the reader must not be asked. Returns whether it wrote. */
  write(value: object): boolean {
    const start = this.out.length;
    this.last = this.value(this.last, value);
    return this.out.length > start;
  }

  /** Writes things that happen once, each as its difference from the last of its type. */
  writeEach(happenings: readonly { readonly type: string }[]): void {
    const { out, lastByType } = this;
    out.whole(happenings.length);
    for (const happening of happenings) {
      this.text(happening.type);
      const start = out.length;
      lastByType.set(happening.type, this.value(lastByType.get(happening.type), happening));
      if (out.length === start) out.all(UNCHANGED);
    }
  }

  /** Writes nothing if nothing differs. Returns what the other side then holds. */
  private value(old: unknown, next: unknown): unknown {
    if (typeof next !== 'object' || next === null) {
      this.plain(next);
      return next;
    }
    if (next instanceof Uint8Array) return this.bytes(old, next);
    if (Array.isArray(next) && isTrail(next)) return this.trail(old, next);
    const differences = isFrozenHeld(old) ? this.differences?.between(old, next) : undefined;
    if (differences) {
      this.changes(differences);
      return next;
    }
    const shadow = Array.isArray(next) ? this.list(opened(old), next) : this.record(opened(old), next as Parts);
    if (!shadow.keys && shadow.parts.length === 0) return NOTHING;
    return Object.isFrozen(next) ? next : shadow;
  }

  private changes(differences: readonly Difference[]): void {
    const start = this.out.length;
    this.out.byte(tag.CHANGES);
    for (const { index, old, next } of differences) this.indexed(index, spare(old), next);
    this.close(start);
  }

  private part({ parts }: Shadow, index: number, next: unknown): void {
    // A large part has nearly always changed somewhere, and to ask first would go through it twice.
    const old = parts[index];
    const isLarge = old instanceof Shadow && old.parts.length > MOST_CHECKED;
    if (isLarge || !isSame(old, next)) parts[index] = this.indexed(index, old, next);
  }

  private indexed(index: number, old: unknown, next: unknown): unknown {
    const { out } = this;
    const start = out.length;
    out.whole(index + 1);
    const body = out.length;
    const held = this.value(old, next);
    if (out.length === body) out.length = start;
    return held;
  }

  private record(old: Shadow | undefined, next: Parts): Shadow {
    const start = this.out.length;
    const isAlike = old?.keys !== undefined && hasKeys(next, old.keys);
    const shadow = isAlike ? old : this.reshape(old, Object.keys(next));
    if (isAlike) this.out.byte(tag.CHANGES);
    const { parts } = shadow;
    let index = 0;
    for (const key in next) {
      const part = next[key];
      if (!Object.is(part, parts[index])) this.part(shadow, index, part);
      index++;
    }
    shadow.id = next.id;
    this.close(start);
    return shadow;
  }

  private reshape(old: Shadow | undefined, keys: readonly string[]): Shadow {
    this.out.byte(tag.RECORD);
    const name = JSON.stringify(keys);
    if (!this.recall(this.shapes, name)) {
      this.out.whole(keys.length);
      for (const key of keys) this.text(key);
    }
    const shadow = new Shadow(sharedKeys(name, keys));
    shadow.parts = keys.map((key) => (old?.keys?.includes(key) ? old.parts[old.keys.indexOf(key)] : undefined));
    return shadow;
  }

  private list(old: Shadow | undefined, next: readonly unknown[]): Shadow {
    const start = this.out.length;
    const shadow = old && !old.keys ? old : new Shadow();
    let isAlike = shadow === old && shadow.parts.length === next.length;
    for (let at = 0; isAlike && at < next.length; at++)
      isAlike = Object.is(shadow.parts[at], next[at]) || idOf(shadow.parts[at]) === idOf(next[at]);
    if (isAlike) this.out.byte(tag.CHANGES);
    else this.reorder(shadow, next);
    for (let at = 0; at < next.length; at++)
      if (!Object.is(next[at], shadow.parts[at])) this.part(shadow, at, next[at]);
    this.close(start);
    return shadow;
  }

  /** Runs of (count, old index + 1, or 0 for new parts), then 0. Parts without an id keep their index. */
  private reorder(shadow: Shadow, next: readonly unknown[]): void {
    const { out } = this;
    const old = shadow.parts;
    const isTaken = new Uint8Array(old.length);
    let last = -1;
    shadow.parts = [];
    const sources = next.map((part, index) => {
      const id = idOf(part);
      const guess = id === undefined ? index : last + 1;
      const isRight = id === undefined || idOf(old[guess]) === id;
      const source = isRight ? guess : old.findIndex((other) => idOf(other) === id);
      if (isTaken[source] === 0) {
        isTaken[source] = 1;
        shadow.parts.push(old[source]);
        return (last = source);
      }
      // A newcomer is much like its neighbour, so it begins as a copy of that.
      const neighbour = old.length > 0 ? Math.max(0, last) : -1;
      shadow.parts.push(copyOf(old[Math.max(0, neighbour)]));
      return neighbour;
    });
    out.byte(tag.LIST);
    for (let from = 0, to = 1; from < sources.length; from = to++) {
      const first = sources[from]!;
      while (sources[to] === (first < 0 ? first : first + to - from)) to++;
      out.whole(to - from);
      out.whole(first + 1);
    }
    out.byte(0);
  }

  /** A lone CHANGES is taken back. */
  private close(start: number): void {
    if (this.out.length === start + 1) this.out.length = start;
    else this.out.byte(0);
  }

  private trail(old: unknown, next: readonly Point[]): unknown {
    if (isSameTrail(old, next)) return old;
    this.out.byte(tag.TRAIL);
    writeTrail(this.out, next);
    return next.map(({ x, y }) => ({ x, y }));
  }

  private bytes(old: unknown, next: Uint8Array): Uint8Array {
    const { out } = this;
    const start = out.length;
    const held = old instanceof Uint8Array && old.length === next.length ? old : new Uint8Array(next.length);
    out.byte(tag.BYTES);
    out.whole(next.length);
    let done = 0;
    for (let at = 0; at < next.length; at++) {
      if (held[at] === next[at]) continue;
      const from = at;
      while (at < next.length && (held[at] !== next[at] || held[at + 1] !== next[at + 1])) at++;
      out.whole(at - from);
      out.whole(from - done);
      out.all(next.subarray(from, (done = at)));
    }
    out.byte(0);
    if (done === 0 && held === old) out.length = start;
    held.set(next);
    return held;
  }

  private plain(value: unknown): void {
    if (typeof value === 'number') this.number(value);
    else this.out.byte(typeof value === 'string' ? tag.TEXT : Math.max(0, tag.CONSTANTS.indexOf(value)));
    if (typeof value === 'string') this.text(value);
  }

  private number(value: number): void {
    const { out } = this;
    const hundredths = Math.round(value * 100);
    if (Number.isSafeInteger(value) && value >= 0 && value + tag.SMALL < 256) out.byte(value + tag.SMALL);
    else if (Number.isSafeInteger(value)) {
      out.byte(value < 0 ? tag.NEGATIVE : tag.WHOLE);
      out.whole(Math.abs(value));
    } else if (value > 0 && Number.isSafeInteger(hundredths) && hundredths / 100 === value) {
      out.byte(tag.HUNDREDTHS);
      out.whole(hundredths);
    } else {
      out.byte(tag.FLOAT);
      float.setFloat64(0, value);
      for (let at = 0; at < 8; at++) out.byte(float.getUint8(at));
    }
  }

  private text(text: string): void {
    const common = COMMON.get(text);
    if (common !== undefined) this.out.whole(common);
    if (common !== undefined || this.recall(this.texts, text)) return;
    const bytes = utf8.encode(text);
    this.out.whole(bytes.length);
    this.out.all(bytes);
  }

  /** Writes the number of something known, or 0 if it must now be spelled out. */
  private recall(known: Map<string, number>, key: string): boolean {
    const number = known.get(key);
    this.out.whole(number ?? 0);
    if (number === undefined && known.size < tag.MOST_REMEMBERED) known.set(key, known.size + 1);
    return number !== undefined;
  }
}

export type Parts = Readonly<Record<string, unknown>>;

/**
 * What the other side holds of a record, or without keys of a list. Views share objects with the world, so it is a copy.
 * A frozen value needs none and stands for itself, so freeze only what never changes inside.
 */
export class Shadow {
  parts: unknown[] = [];
  /** A record's `id`, by which it is followed through a list. */
  id: unknown = undefined;

  constructor(readonly keys?: readonly string[]) {}
}

/** Stands for every empty list. */
export const NOTHING: readonly never[] = Object.freeze([]);

export const idOf = (part: unknown): unknown => (part as { id?: unknown } | null | undefined)?.id;

/** Bytes are changed in place, so those inside a frozen value are copied first. */
export const spare = (part: unknown): unknown => (part instanceof Uint8Array ? part.slice() : part);

/** Whether what is held is a record or list that stands for itself. */
export function isFrozenHeld(held: unknown): held is object {
  return typeof held === 'object' && held !== null && !(held instanceof Shadow) && !(held instanceof Uint8Array);
}

/** A shadow that may be changed, of whatever record or list is held. */
export function opened(held: unknown): Shadow | undefined {
  if (held instanceof Shadow) return held;
  if (typeof held !== 'object' || held === null || held instanceof Uint8Array) return undefined;
  const shadow = new Shadow(Array.isArray(held) ? undefined : Object.keys(held));
  shadow.parts = Object.values(held).map(spare);
  return shadow;
}

export function copyOf(held: unknown): unknown {
  if (!(held instanceof Shadow)) return spare(held);
  const copy = new Shadow(held.keys);
  copy.parts = held.parts.map(copyOf);
  copy.id = held.id;
  return copy;
}

export function hasKeys(record: Parts, keys: readonly string[]): boolean {
  let count = 0;
  for (const key in record) if (key !== keys[count++]) return false;
  return count === keys.length;
}

/** Most of a view is as it was, and this is the quick way to find that out. It never vouches for bytes. */
export function isSame(old: unknown, next: unknown): boolean {
  if (typeof next !== 'object' || next === null) return false;
  if (old === NOTHING) return Array.isArray(next) && next.length === 0;
  if (!(old instanceof Shadow)) return false;
  const { keys, parts } = old;
  let count = 0;
  if (Array.isArray(next)) {
    if (keys || parts.length !== next.length) return false;
    for (; count < parts.length; count++)
      if (!Object.is(parts[count], next[count]) && !isSame(parts[count], next[count])) return false;
    return true;
  }
  if (!keys || next instanceof Uint8Array) return false;
  for (const key in next) {
    const part = (next as Parts)[key];
    if (key !== keys[count] || (!Object.is(part, parts[count]) && !isSame(parts[count], part))) return false;
    count++;
  }
  return count === keys.length;
}

// V8 is quick to read a field only from objects whose fields were added in one order. Optional fields give the records
// of one kind dozens of orders. That slows all code that reads them, and has it compiled anew for each order it meets.

type Fields = Record<string, unknown>;

/** A text that has been a key is the one copy that V8 keeps of it, which it compares without reading it. */
const interned = (value: unknown): unknown =>
  typeof value === 'string' ? Object.keys({ __proto__: null, [value]: 0 })[0] : value;

/** Returns a function that copies a record into one with all these fields, in this order. */
export function uniform<T extends object>(keys: readonly string[]): (record: T) => T {
  const blank = JSON.stringify(Object.fromEntries(keys.map((key) => [key, null])));
  return (record) => {
    // A parsed object keeps its fields inside itself, as a literal does. One that is filled in becomes a hash table.
    const copy = JSON.parse(blank) as Fields;
    for (const key of keys) copy[key] = interned((record as Fields)[key]);
    return copy as T;
  };
}

/** Copies of some records, each with every field that any of them has. */
export function alike<T extends object>(records: readonly T[]): T[] {
  return records.map(uniform([...new Set(records.flatMap(Object.keys))].sort()));
}

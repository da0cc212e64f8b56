// V8 is quick to read a field only from objects whose fields were added in one order. Unpacking, and optional fields that
// come as they are needed, give a zone's creatures dozens of orders, which slows every rule that reads them.

/** Returns a function that copies a record into one with every field of its schema, in order. */
export function uniform<T extends object>(schema: { readonly shape: Record<keyof T, unknown> }): (record: T) => T {
  const keys = Object.keys(schema.shape);
  // A parsed object keeps its fields inside itself, as a literal does. One that is filled in becomes a hash table.
  const blank = JSON.parse(JSON.stringify(Object.fromEntries(keys.map((key) => [key, null])))) as Record<
    string,
    unknown
  >;
  for (const key of keys) blank[key] = undefined;
  return (record) => Object.assign({ ...blank }, record);
}

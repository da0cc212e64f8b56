/** A frozen copy of plain data. The parts that are as they were in the `last` copy are taken from that. */
export function snapshot<T>(value: T, last?: unknown): T {
  if (typeof value !== 'object' || value === null) return value;
  const isList = Array.isArray(value);
  const isSameKind = typeof last === 'object' && last !== null && Array.isArray(last) === isList;
  const old = (isSameKind ? last : {}) as Record<string, unknown>;
  const copy = (isList ? [] : {}) as Record<string, unknown>;
  const keys = Object.keys(old);
  let [count, isSame] = [0, isSameKind];
  for (const key of Object.keys(value)) {
    copy[key] = snapshot(value[key as keyof T], old[key]);
    isSame &&= key === keys[count++] && copy[key] === old[key];
  }
  return (isSame && count === keys.length ? last : Object.freeze(copy)) as T;
}

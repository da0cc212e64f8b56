type Parts = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

function isEqual(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  if (Array.isArray(a) || Array.isArray(b))
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((part, at) => isEqual(part, b[at]));
  const keys = Object.keys(b);
  let count = 0;
  for (const key in a) if (key !== keys[count++] || (a[key] !== b[key] && !isEqual(a[key], b[key]))) return false;
  return count === keys.length;
}

/** A frozen copy of plain data. The parts that are as they were in the `last` copy are taken from that. */
export function snapshot<T>(value: T, last?: unknown): T {
  if (!isObject(value)) return value;
  if (isEqual(value, last)) return last as T;
  const old = isObject(last) ? last : {};
  if (Array.isArray(value)) return Object.freeze(value.map((part: unknown, at) => snapshot(part, old[at]))) as T;
  const copy: Record<string, unknown> = {};
  for (const key in value) copy[key] = snapshot(value[key], old[key]);
  return Object.freeze(copy) as T;
}

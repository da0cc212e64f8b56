/** A copy of plain data as JSON would carry it, with bytes as lists of numbers. Going through text is several times slower. */
export function asJson(value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (Array.isArray(value)) return value.map(asJson);
  if (value instanceof Uint8Array) {
    const list = new Array<number>(value.length);
    for (let at = 0; at < value.length; at++) list[at] = value[at]!;
    return list;
  }
  const copy: Record<string, unknown> = {};
  for (const key in value) {
    const part = (value as Record<string, unknown>)[key];
    if (part !== undefined) copy[key] = asJson(part);
  }
  return copy;
}

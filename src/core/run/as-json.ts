/** A copy of plain data as JSON would carry it, with typed arrays as lists. Going through text is several times slower. */
export function asJson(value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (Array.isArray(value)) return value.map(asJson);
  if (ArrayBuffer.isView(value)) {
    const numbers = value as Uint8Array;
    const list = new Array<number>(numbers.length);
    for (let at = 0; at < list.length; at++) list[at] = numbers[at]!;
    return list;
  }
  const copy: Record<string, unknown> = {};
  for (const key in value) {
    const part = (value as Record<string, unknown>)[key];
    if (part !== undefined) copy[key] = asJson(part);
  }
  return copy;
}

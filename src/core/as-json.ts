/** A typed array with more members than this becomes a plain one only when it is read, since that takes long. */
const MOST_AT_ONCE = 4096;

type Numbers = Uint8Array;

function listOf(numbers: Numbers): number[] {
  const list = new Array<number>(numbers.length);
  for (let at = 0; at < numbers.length; at++) list[at] = numbers[at]!;
  return list;
}

function listLater(holder: object, key: string, numbers: Numbers): void {
  const set = (value: unknown): void => void Object.defineProperty(holder, key, { value, writable: true });
  const get = (): number[] => {
    const list = listOf(numbers);
    set(list);
    return list;
  };
  Object.defineProperty(holder, key, { get, set, enumerable: true, configurable: true });
}

/** What plain data would be after a trip through JSON text, with typed arrays as lists. */
export function asJson(value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (Array.isArray(value)) return value.map(asJson);
  if (ArrayBuffer.isView(value)) return listOf(value as Numbers);
  const twin: Record<string, unknown> = {};
  for (const key in value) {
    const member = (value as Record<string, unknown>)[key];
    if (member instanceof Uint8Array && member.length > MOST_AT_ONCE) listLater(twin, key, member.slice());
    else if (member !== undefined) twin[key] = asJson(member);
  }
  return twin;
}

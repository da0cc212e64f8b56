// Seeded damage to bytes and to plain data, for fuzzing.
import { between, pick } from '../../src/core/random.ts';

const ODD = [null, true, '', '__proto__', 'constructor', 'ż\u0000<b>', -1, 0, 1, 0.5, 255, 1e9, 2 ** 53, 1e308, [], {}];
const SCRAPS = [
  '"',
  ',',
  ';',
  '\t',
  '/',
  '\n',
  '\r',
  '\ufeff',
  '\u0000',
  '-',
  '9'.repeat(40),
  '1e9',
  '%',
  '&',
  '=',
  '{',
];

export function mutateBytes(random, bytes) {
  let result = Buffer.from(bytes);
  for (let changes = between(random, 1, 4); changes > 0; changes--) {
    const at = between(random, 0, result.length);
    const [head, tail] = [result.subarray(0, at), result.subarray(at)];
    const parts = pick(random, [
      () => [head],
      () => [head, tail.subarray(between(random, 1, 12))],
      () => [head, Buffer.of(between(random, 0, 255)), tail.subarray(1)],
      () => [head, Buffer.from(pick(random, SCRAPS)), tail],
      () => [head, tail.subarray(0, between(random, 1, 60)), tail],
    ]);
    result = Buffer.concat(parts());
  }
  return result;
}

const isBranch = (value) => typeof value === 'object' && value !== null && Object.keys(value).length > 0;

/** Changes one part of an object, at any depth, in place. Returns what it did. */
export function mutateData(random, data) {
  const path = [];
  for (let holder = data; ; holder = holder[path.at(-1)]) {
    const isTyped = ArrayBuffer.isView(holder);
    const key = isTyped ? between(random, 0, holder.length - 1) : pick(random, Object.keys(holder));
    const old = holder[key];
    path.push(key);
    if (ArrayBuffer.isView(old) ? old.length > 0 : isBranch(old) && between(random, 0, 9) > 0) continue;
    const sibling = isTyped ? 255 : holder[pick(random, Object.keys(holder))];
    const near = typeof old === 'number' ? [old + 1, old - 1, old * 40, -old] : [];
    const twice = Array.isArray(old) ? [[...old, ...old], old.slice(1)] : [];
    const odd = isTyped ? 0 : pick(random, [undefined, ...ODD]);
    holder[key] = structuredClone(pick(random, [odd, odd, sibling, ...near, ...twice]));
    return `${path.join('.')} = ${JSON.stringify(holder[key])?.slice(0, 60)}`;
  }
}

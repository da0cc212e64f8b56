import { unpack } from '../../src/core/pack.ts';

export function totals(stacks) {
  const sums = {};
  for (const { item, count } of stacks) sums[item] = (sums[item] ?? 0) + count;
  return Object.fromEntries(Object.entries(sums).filter(([, count]) => count !== 0));
}

/** Every stack anywhere in the state, however it is kept, and every purse. */
function stacksIn(value) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  if ('item' in value && 'count' in value) return [value];
  const purse = Object.entries(value.purse ?? {}).map(([item, count]) => ({ item, count }));
  return [...purse, ...Object.values(value).flatMap(stacksIn)];
}

export const allThatExists = (game) => stacksIn(Object.values(game.run.snapshot().chunks).map(unpack));

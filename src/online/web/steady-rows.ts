// Rooms and players come and go while someone is about to press one of them, so their lists never close up or reorder.
import { useRef } from 'preact/hooks';

/** Whoever was reaching for a row that has gone has noticed within this time. */
const VACANT_MS = 4000;

export interface Row<T> {
  readonly item: T;
  /** When it was first missed. */
  readonly goneAt?: number;
}

/** Each item keeps its row, also once it has gone. A newcomer takes a row that has long been vacant, or a new last one. */
export function steadied<T extends { readonly id: unknown }>(
  rows: readonly Row<T>[],
  items: readonly T[],
  now: number,
): Row<T>[] {
  const unplaced = new Map(items.map((item) => [item.id, item]));
  const next = rows.map((row): Row<T> => {
    const item = unplaced.get(row.item.id);
    unplaced.delete(row.item.id);
    return item ? { item } : { goneAt: now, ...row };
  });
  for (const item of unplaced.values()) {
    const vacant = next.findIndex(({ goneAt = now }) => now - goneAt >= VACANT_MS);
    next[vacant < 0 ? next.length : vacant] = { item };
  }
  return next;
}

export function useSteadyRows<T extends { readonly id: unknown }>(items: readonly T[]): readonly Row<T>[] {
  const rows = useRef<readonly Row<T>[]>([]);
  return (rows.current = steadied(rows.current, items, performance.now()));
}

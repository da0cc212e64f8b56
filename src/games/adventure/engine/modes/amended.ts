const amendments = new WeakMap<object, { readonly changes: object; readonly view: object }>();

/** A view with some fields changed. A frozen view gives the same frozen copy each time, which deltas then pass over. */
export function amended<T extends object>(view: T, changes: Partial<T>): T {
  const last = amendments.get(view);
  if (last?.changes === changes) return last.view as T;
  const copy = { ...view, ...changes };
  if (Object.isFrozen(view)) amendments.set(view, { changes, view: Object.freeze(copy) });
  return copy;
}

import type { Difference, Differences } from '../../net/differences.ts';

/** The view of one thing. It stays the same frozen object until it changes, so that a delta passes over it at a glance. */
export class Piece<View extends object> {
  private readonly parts: unknown[];

  /** `round` is the one in which it was last found true. */
  constructor(
    public view: View,
    public round: number,
  ) {
    this.parts = Object.values(Object.freeze(view));
  }

  /** Takes a view with the same keys, and keeps the old one if that says the same. */
  update(view: View, round: number, differences: Differences): View {
    const { parts } = this;
    let found: Difference[] | undefined;
    let index = 0;
    for (const key in view) {
      const next = view[key];
      if (!Object.is(next, parts[index])) {
        (found ??= []).push({ index, old: parts[index], next });
        parts[index] = next;
      }
      index++;
    }
    this.round = round;
    if (!found) return this.view;
    differences.note(this.view, Object.freeze(view), found);
    return (this.view = view);
  }
}

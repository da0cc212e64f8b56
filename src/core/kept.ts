/** Keeps what was last made, for as long as it would be made from the same things. */
export class Kept<T> {
  private last?: { readonly from: readonly unknown[]; readonly made: T };

  /** `from` is everything that `make` reads. Each is compared by identity. */
  of(from: readonly unknown[], make: () => T): T {
    if (!this.last?.from.every((part, at) => part === from[at])) this.last = { from, made: make() };
    return this.last.made;
  }
}

import * as z from 'zod/mini';

/** Content of one kind, found by its stable id. */
export class Catalog<T extends { readonly id: string }> {
  private readonly indexes = new Map<string, number>();

  constructor(
    readonly kind: string,
    readonly all: readonly T[],
  ) {
    for (const [index, { id }] of all.entries()) {
      if (this.indexes.has(id)) throw new Error(`Two kinds of ${kind} have the id "${id}".`);
      this.indexes.set(id, index);
    }
  }

  get ids(): string[] {
    return this.all.map(({ id }) => id);
  }

  /** Accepts only the ids in this catalog. */
  get schema(): z.ZodMiniType<string> {
    return z.enum(this.ids);
  }

  has(id: string): boolean {
    return this.indexes.has(id);
  }

  get(id: string): T {
    return this.all[this.indexOf(id)]!;
  }

  /** The position of an entry in `all`. */
  indexOf(id: string): number {
    const index = this.indexes.get(id);
    if (index === undefined) throw new Error(`No ${this.kind} has the id "${id}".`);
    return index;
  }
}

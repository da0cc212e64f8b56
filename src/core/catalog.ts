import * as z from 'zod/mini';

/** Content of one kind, found by its stable id. */
export class Catalog<T extends { readonly id: string }> {
  private readonly byId = new Map<string, T>();

  constructor(
    readonly kind: string,
    public all: readonly T[],
  ) {
    for (const entry of all) {
      if (this.byId.has(entry.id)) throw new Error(`Two kinds of ${kind} have the id "${entry.id}".`);
      this.byId.set(entry.id, entry);
    }
  }

  /** Takes in the entries whose ids it lacks, for content that is loaded later. */
  adopt(entries: readonly T[]): void {
    for (const entry of entries) if (!this.has(entry.id)) this.byId.set(entry.id, entry);
    this.all = [...this.byId.values()];
  }

  get ids(): string[] {
    return this.all.map(({ id }) => id);
  }

  /** Accepts only the ids in this catalog. */
  get schema(): z.ZodMiniType<string> {
    return z.enum(this.ids);
  }

  /** A copy in which these entries stand in for those of the same id, or are added. */
  with(entries: readonly T[]): Catalog<T> {
    const kept = this.all.filter(({ id }) => !entries.some((entry) => entry.id === id));
    return new Catalog(this.kind, [...kept, ...entries]);
  }

  /** Lets `get` find the entries that only another catalog has. They are never listed. */
  annex(other: Catalog<T>): void {
    for (const entry of other.all) if (!this.byId.has(entry.id)) this.byId.set(entry.id, entry);
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  get(id: string): T {
    const entry = this.byId.get(id);
    if (!entry) throw new Error(`No ${this.kind} has the id "${id}".`);
    return entry;
  }
}

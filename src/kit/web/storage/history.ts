// What every game's list of finished runs has in common.
import * as z from 'zod/mini';

/** Each game adds its own fields to these. */
export const pastRunFields = {
  /** A hash of how it ended, so that a finished save that is opened again is not written down twice. */
  id: z.string(),
  endedAt: z.number(),
  seed: z.string(),
};

export interface History<Run = { readonly id: string; readonly endedAt: number }> {
  /** The newest comes first. */
  readonly runs: readonly Run[];
}

/** A history with more runs. One that it has already is left as it is. */
export function withRuns<Book extends History>(book: Book, ...added: Book['runs']): Book {
  const known = new Set(book.runs.map(({ id }) => id));
  const runs = [...added.filter(({ id }) => !known.has(id)), ...book.runs];
  return { ...book, runs: runs.sort((a, b) => b.endedAt - a.endedAt) };
}

export function dayOf({ endedAt }: History['runs'][number]): string {
  return new Date(endedAt).toLocaleDateString('en-CA');
}

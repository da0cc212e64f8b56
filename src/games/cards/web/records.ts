import * as z from 'zod/mini';
import { whole } from '../../../core/schema.ts';
import { pastRunFields, withRuns } from '../../../kit/web/storage/history.ts';
import type { RecordKind } from '../../../kit/web/storage/records.ts';
import { useRecord, type RecordHandle } from '../../../kit/web/storage/use-record.ts';
import { TOP_LEVEL } from '../content/levels.ts';
import { songSchema } from '../rules/gig.ts';
import type { CardsView } from '../rules/view.ts';

const pastRunSchema = z.looseObject({
  ...pastRunFields,
  instrument: z.string(),
  level: whole(),
  augment: z.nullable(z.string()),
  won: z.boolean(),
  floor: whole(),
  foe: z.string(),
  trophy: z.nullable(z.string()),
  song: songSchema,
});
export type PastRun = z.infer<typeof pastRunSchema>;

const songbookSchema = z.looseObject({ runs: z.array(pastRunSchema), taught: z.boolean(), pace: whole(1, 4) });
export type Songbook = z.infer<typeof songbookSchema>;

export const SONGBOOK: RecordKind<Songbook> = {
  name: 'Songbook',
  schema: songbookSchema,
  initial: { runs: [], taught: false, pace: 1 },
};

/** Each win opens the next level. */
export function topOpenLevel({ runs }: Songbook): number {
  return runs.reduce((top, { won, level }) => (won ? Math.max(top, Math.min(TOP_LEVEL, level + 1)) : top), 1);
}

export function withRun(book: Songbook, id: string, view: CardsView): Songbook {
  const { ending, instrument, level, augment, floor, foes, song, phase } = view;
  if (!ending) return book;
  const result = { won: phase === 'won', floor, foe: foes[floor - 1] ?? '' };
  const run = { id, endedAt: Date.now(), ...ending, instrument, level, augment, ...result, song };
  return withRuns(book, run);
}

export type SongbookHandle = RecordHandle<Songbook>;

export function useSongbook(): SongbookHandle {
  return useRecord(SONGBOOK);
}

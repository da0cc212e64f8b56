import * as z from 'zod/mini';
import { whole } from '../../../core/schema.ts';
import { pastRunFields, withRuns } from '../../../kit/web/storage/history.ts';
import type { RecordKind } from '../../../kit/web/storage/records.ts';
import { useRecord, type RecordHandle } from '../../../kit/web/storage/use-record.ts';
import { FEATS, type Feat } from '../content/feats.ts';
import { TOP_LEVEL } from '../content/levels.ts';
import { songSchema } from '../rules/gig.ts';
import { dailyPlan } from '../rules/start.ts';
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
  // Runs of format 1 have none of these.
  band: z.optional(z.array(z.string())),
  biggestTurn: z.optional(whole()),
  found: z.optional(z.array(z.string())),
  locked: z.optional(z.array(z.string())),
  /** It is the run that counts for its day. */
  isFirstTry: z.optional(z.boolean()),
});
export type PastRun = z.infer<typeof pastRunSchema>;

const songbookSchema = z.looseObject({
  runs: z.array(pastRunSchema),
  taught: z.boolean(),
  pace: whole(1, 4),
  /** By the seed of a day, the save slot of the first run begun as that day sets it. */
  firstTries: z.optional(z.record(z.string(), whole())),
});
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

/** The furthest that any one run has come towards a feat. */
export function progressIn(runs: readonly PastRun[], feat: Feat): number {
  return runs.reduce((most, run) => Math.max(most, feat.progress(run)), 0);
}

/** The ids of the feats that none of some runs has done. */
export function featsLeft(runs: readonly PastRun[]): string[] {
  return FEATS.all.filter((feat) => progressIn(runs, feat) < feat.goal).map(({ id }) => id);
}

export function findsOf({ runs }: Songbook): Set<string> {
  return new Set(
    runs.flatMap(({ found = [], foe, trophy }) => [...found, `foe:${foe}`, ...(trophy ? [`card:${trophy}`] : [])]),
  );
}

/** The finished run that counts for a day. Format 1 did not note beginnings, so there it is the first to end. */
export function firstTryOf({ runs }: Songbook, seed: string): PastRun | undefined {
  const { instrument, level } = dailyPlan(seed);
  return runs.findLast(
    (run) => run.seed === seed && (run.isFirstTry ?? (run.instrument === instrument && run.level === level)),
  );
}

export function hasBegunDaily(book: Songbook, seed: string): boolean {
  return book.firstTries?.[seed] !== undefined || firstTryOf(book, seed) !== undefined;
}

/** Notes a day's run as it begins, unless another came before it. */
export function withDailyBegun(book: Songbook, seed: string, slot: number): Songbook {
  return hasBegunDaily(book, seed) ? book : { ...book, firstTries: { ...book.firstTries, [seed]: slot } };
}

/** `slot` is the save slot that the run was played in. */
export function withRun(book: Songbook, id: string, view: CardsView, slot?: number): Songbook {
  const { ending, instrument, level, augment, floor, foes, song, phase, daily, biggestTurn } = view;
  if (!ending) return book;
  const isFirstTry = daily !== null && slot !== undefined && book.firstTries?.[daily] === slot;
  const result = { won: phase === 'won', floor, foe: foes[floor - 1] ?? '', biggestTurn, isFirstTry };
  const troupe = { instrument, level, augment, band: view.band.map((member) => member.id), locked: [...view.locked] };
  // Two runs that are played alike have one id and one entry, which counts for the day if either does.
  const runs = book.runs.map((run) => (run.id === id && isFirstTry ? { ...run, isFirstTry } : run));
  return withRuns(
    { ...book, runs },
    { id, endedAt: Date.now(), ...ending, found: [...ending.found], ...troupe, ...result, song },
  );
}

export type SongbookHandle = RecordHandle<Songbook>;

export function useSongbook(): SongbookHandle {
  return useRecord(SONGBOOK);
}

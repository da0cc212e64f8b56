import * as z from 'zod/mini';
import { hashValue } from '../../../../../core/hash.ts';
import { whole } from '../../../../../core/schema.ts';
import { pastRunFields } from '../../../../../kit/web/storage/history.ts';
import type { RecordKind } from '../../../../../kit/web/storage/records.ts';
import type { DelveView } from '../game.ts';
import { relicsOf } from '../../spelling/relics/relics.ts';

const pastRunSchema = z.looseObject({
  ...pastRunFields,
  class: z.string(),
  difficulty: z.string(),
  floor: whole(),
  seconds: whole(),
  score: whole(),
  /** Missing after a win. */
  cause: z.optional(z.string()),
  relics: z.array(z.string()),
  // Runs of the first release have neither of these.
  loadout: z.optional(
    z.object({ kit: z.optional(z.string()), letter: z.optional(z.string()), modifiers: z.array(z.string()) }),
  ),
  tallies: z.optional(z.record(z.string(), whole())),
});
export type PastRun = z.infer<typeof pastRunSchema>;

const historySchema = z.looseObject({ runs: z.array(pastRunSchema) });
export type History = z.infer<typeof historySchema>;

export const HISTORY: RecordKind<History> = { name: 'history of Delve', schema: historySchema, initial: { runs: [] } };

/** For a run that is over. */
export function recordOf({ hero, difficulty, delve: { floor, seconds, score, verdict } }: DelveView): PastRun {
  const { seed, cause, at, loadout, tallies } = verdict!;
  const relics = relicsOf(hero).map(({ id }) => id);
  const run = { seed, class: hero.class, difficulty, floor, seconds, score: score.total, relics };
  return {
    id: hashValue([run, at]),
    endedAt: Date.now(),
    ...run,
    cause,
    loadout: { ...loadout, modifiers: [...loadout.modifiers] },
    tallies,
  };
}

export function bestOf(runs: readonly PastRun[]): number {
  return runs.reduce((best, { score }) => Math.max(best, score), 0);
}

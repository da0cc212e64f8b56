import * as z from 'zod/mini';
import { whole } from '../../../core/schema.ts';
import { OUR_ROSTER } from '../content/roster.ts';
import { rosterSchema, type Roster } from '../rules/roster.ts';
import { TABLE_KINDS, type TableKind } from './kinds.ts';

/** A player's own rows, and no others, with the file that each table came from. */
export const ownTablesSchema = z.object({
  rows: rosterSchema,
  files: z.array(z.object({ table: z.string(), name: z.string(), rows: whole() })),
});

export type OwnTables = z.infer<typeof ownTablesSchema>;

export function gather(rowsOf: (kind: TableKind) => object[]): Roster {
  const parts = Object.keys(OUR_ROSTER).map((part) => [
    part,
    TABLE_KINDS.filter((kind) => kind.part === part).flatMap(rowsOf),
  ]);
  return Object.fromEntries(parts) as Roster;
}

export const NO_TABLES: OwnTables = { rows: gather(() => []), files: [] };

function has({ files }: OwnTables, { title }: TableKind): boolean {
  return files.some(({ table }) => table === title);
}

/** A player's tables, with those of another roster for each that is missing. */
export function filledIn(own: OwnTables, others: Roster = OUR_ROSTER): Roster {
  return gather((kind) => {
    const rows: Record<string, unknown>[] = (has(own, kind) ? own.rows : others)[kind.part];
    return rows.filter((row) => Object.entries(kind.tag).every(([field, value]) => row[field] === value));
  });
}

/** A later table takes the place of an earlier one of its kind. */
export function joined(earlier: OwnTables, later: OwnTables): OwnTables {
  const files = TABLE_KINDS.flatMap(
    ({ title }) => [...later.files, ...earlier.files].find(({ table }) => table === title) ?? [],
  );
  return { rows: filledIn(later, earlier.rows), files };
}

export function missingNotices(own: OwnTables): string[] {
  const missing = TABLE_KINDS.filter((kind) => !has(own, kind)).map(({ title }) => title);
  return missing.length > 0 ? [`Missing, so a game uses ours: ${missing.join(', ')}.`] : [];
}

import { OUR_ROSTER } from '../content/roster.ts';
import type { Roster } from '../rules/roster.ts';
import { chooseFiles } from './files.ts';
import { TABLE_KINDS, type TableKind } from './kinds.ts';
import { TableError } from './table-error.ts';
import { readTable } from './table.ts';

/** A file on disk, or one dropped on the page. It is opened only if its name is a table's. */
export interface TableFile {
  readonly name: string;
  readonly size: number;
  readonly read: () => Uint8Array | Promise<Uint8Array>;
}

export interface Tables {
  /** The player's own rows, and no others. */
  readonly rows: Roster;
  /** Those rows, with ours for each table that is missing. */
  readonly roster: Roster;
  readonly files: readonly { readonly name: string; readonly rows: number }[];
  readonly warnings: readonly string[];
}

function ourRows({ part, tag }: TableKind): object[] {
  const rows: Record<string, unknown>[] = OUR_ROSTER[part];
  return rows.filter((row) => Object.entries(tag).every(([field, value]) => row[field] === value));
}

function gather(rowsOf: (kind: TableKind) => object[]): Roster {
  const parts = Object.keys(OUR_ROSTER).map((part) => [
    part,
    TABLE_KINDS.filter((kind) => kind.part === part).flatMap(rowsOf),
  ]);
  return Object.fromEntries(parts) as Roster;
}

/** Rejects with a `TableError` if any table cannot be read, or none is there. */
export async function readTables(files: readonly TableFile[]): Promise<Tables> {
  const warnings: string[] = [];
  const warn = (text: string): void => void warnings.push(text);
  const chosen = chooseFiles(files, warn);
  if (chosen.size === 0) {
    const found = files.length === 1 ? `${files[0]!.name} is not named as a table` : 'No table was found';
    const titles = TABLE_KINDS.map(({ title }) => title).join(', ');
    throw new TableError(`${found}. Tables are text or CSV files named ${titles}.`);
  }

  const read = new Map<TableKind, object[]>();
  for (const [kind, file] of chosen) read.set(kind, readTable(kind, file.name, await file.read(), warn));
  const missing = TABLE_KINDS.filter((kind) => !read.has(kind)).map(({ title }) => title);
  if (missing.length > 0) warn(`Missing, so a game uses ours: ${missing.join(', ')}.`);
  return {
    rows: gather((kind) => read.get(kind) ?? []),
    roster: gather((kind) => read.get(kind) ?? ourRows(kind)),
    files: Array.from(chosen, ([kind, { name }]) => ({ name, rows: read.get(kind)!.length })),
    warnings,
  };
}

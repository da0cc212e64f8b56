import type { Roster } from '../rules/roster.ts';
import { decodeLines } from './decode.ts';
import { checkSize, chooseFiles, isTableName, isWorkbookName, type Source } from './files.ts';
import { NO_TABLES, filledIn, gather, joined, missingNotices, type OwnTables } from './gather.ts';
import { TABLE_KINDS, type TableKind } from './kinds.ts';
import { TableError } from './table-error.ts';
import { readTable } from './table.ts';

/** A file on disk, or one dropped on the page. It is opened only if it is named as a table, or is a workbook. */
export interface TableFile {
  readonly name: string;
  readonly size: number;
  readonly read: () => Uint8Array | Promise<Uint8Array>;
}

export interface Tables extends OwnTables {
  /** The player's rows, with ours for each table that is missing. */
  readonly roster: Roster;
  readonly warnings: readonly string[];
}

type Text = Source & { readonly lines: () => string[] | Promise<string[]> };

/** Each sheet is a table of its name. The only filled sheet of a workbook may go by the file's name instead. */
async function sheetsOf(file: TableFile): Promise<Text[]> {
  checkSize(file);
  const { readSheets } = await import('./workbook.ts');
  const sheets = (await readSheets(file.name, await file.read())).filter(({ lines }) => lines.length > 0);
  return sheets.map(({ name, lines }) => ({
    name: `${file.name}, sheet ${name}`,
    size: 0,
    sheet: sheets.length === 1 && !isTableName(name) ? file.name.replace(/\.\w+$/, '') : name,
    lines: () => lines,
  }));
}

async function textsOf(files: readonly TableFile[], warn: (text: string) => void): Promise<Text[]> {
  const texts: Text[] = [];
  const hasOthers = files.some(({ name }) => !isWorkbookName(name) && isTableName(name));
  for (const file of files) {
    const { name, size } = file;
    try {
      if (isWorkbookName(name)) texts.push(...(await sheetsOf(file)));
      else texts.push({ name, size, lines: async () => decodeLines(name, await file.read()) });
    } catch (error) {
      // Beside tables of text, a workbook may be about anything.
      if (!(error instanceof TableError) || !hasOthers) throw error;
      warn(`${error.message} It is ignored.`);
    }
  }
  return texts;
}

/** Adds files to the `earlier` tables. Rejects with a `TableError` if any table cannot be read, or none is there. */
export async function readTables(files: readonly TableFile[], earlier = NO_TABLES): Promise<Tables> {
  const warnings: string[] = [];
  const warn = (text: string): void => void warnings.push(text);
  const chosen = chooseFiles(await textsOf(files, warn), warn);
  if (chosen.size === 0) {
    const isLone = files.length === 1 && !isWorkbookName(files[0]!.name);
    const found = isLone ? `${files[0]!.name} is not named as a table` : 'No table was found';
    const titles = TABLE_KINDS.map(({ title }) => title).join(', ');
    throw new TableError(`${found}. Tables are text or CSV files, or sheets of a workbook, named ${titles}.`);
  }

  const read = new Map<TableKind, object[]>();
  for (const [kind, { name, lines }] of chosen) read.set(kind, readTable(kind, name, await lines(), warn));
  const own = joined(earlier, {
    rows: gather((kind) => read.get(kind) ?? []),
    files: Array.from(chosen, ([kind, { name }]) => ({ table: kind.title, name, rows: read.get(kind)!.length })),
  });
  return { ...own, roster: filledIn(own), warnings: [...warnings, ...missingNotices(own)] };
}

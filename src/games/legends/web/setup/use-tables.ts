import { useEffect, useMemo, useState } from 'preact/hooks';
import { readRecord, updateRecord, type RecordKind } from '../../../../kit/web/storage/records.ts';
import { useDroppedFiles } from '../../../../kit/web/ui/dropped-files.ts';
import type { Roster } from '../../rules/roster.ts';
import { NO_TABLES, filledIn, ownTablesSchema, type OwnTables } from '../../tables/gather.ts';

const KEPT: RecordKind<OwnTables> = { name: 'Legends tables', schema: ownTablesSchema, initial: NO_TABLES };
/** What the browser keeps also goes into every backup, which has a limit of its own. */
const MOST_ROWS_KEPT = 20_000;

/** The tables of both games. Each change waits for the one before it. */
let latest: Promise<OwnTables> | undefined;

export interface TableShelf {
  /** The player's tables with ours in the gaps, if they have brought any. */
  readonly roster?: Roster;
  readonly count: number;
  /** What to tell the player about the last files. */
  readonly notice?: { readonly title: string; readonly lines: readonly string[] };
  readonly open: (files: readonly File[]) => void;
  readonly forget: () => void;
  readonly dismiss: () => void;
}

/** Returns a notice if the tables will not be there after a reload. */
async function keep({ rows, files }: OwnTables): Promise<string[]> {
  const fits = files.reduce((sum, file) => sum + file.rows, 0) <= MOST_ROWS_KEPT;
  const isStored = await updateRecord(KEPT, () => (fits ? { rows, files } : NO_TABLES)).then(
    () => true,
    () => false,
  );
  if (fits && isStored) return [];
  return [
    `${fits ? 'This browser cannot store them' : `They have over ${MOST_ROWS_KEPT} rows`}, so they last only until the page closes.`,
  ];
}

/** Files that are dropped on the page add up, and stay. Those that cannot be read leave the present ones in place. */
export function useTables(dropped?: readonly File[]): TableShelf {
  const [tables, setTables] = useState(NO_TABLES);
  const [notice, setNotice] = useState<TableShelf['notice']>();
  const change = (how: (earlier: OwnTables) => OwnTables | Promise<OwnTables>): void => {
    latest = (latest ?? readRecord(KEPT).catch(() => NO_TABLES)).then(how);
    void latest.then(setTables);
  };
  const open = (files: readonly File[]): void =>
    change(async (earlier) => {
      try {
        const { readTables } = await import('../../tables/read.ts');
        const read = await readTables(
          files.map((file) => ({
            name: file.name,
            size: file.size,
            read: async () => new Uint8Array(await file.arrayBuffer()),
          })),
          earlier,
        );
        const counts = read.files.map(({ name, rows }) => `${name} ${rows}`).join(', ');
        setNotice({ title: 'Tables read', lines: [`Rows: ${counts}.`, ...read.warnings, ...(await keep(read))] });
        return read;
      } catch (error) {
        setNotice({ title: 'Cannot read the tables', lines: [(error as Error).message] });
        return earlier;
      }
    });
  const forget = (): void => change(() => keep(NO_TABLES).then(() => NO_TABLES));
  useDroppedFiles(open);
  useEffect(() => (dropped ? open(dropped) : change((kept) => kept)), [dropped]);
  const roster = useMemo(() => (tables.files.length > 0 ? filledIn(tables) : undefined), [tables]);
  return { roster, count: tables.files.length, notice, open, forget, dismiss: () => setNotice(undefined) };
}

import { LIMITS } from '../../../core/limits.ts';
import { TABLE_KINDS, type TableKind } from './kinds.ts';
import { faultAt, sayAt } from './table-error.ts';

const TEXT_ENDING = /^(txt|csv|tsv|tab|dat|data|text|psv|)$/;
/** What lies beside tables under the same names: a program's classes, pictures, papers and backups. */
const NO_TABLE_ENDING =
  /^(java|class|kt|py|pyc|[cm]?[jt]sx?|c|cc|cpp|h|cs|go|rs|o|json|xml|html?|md|pdf|docx?|png|jpe?g|gif|svg|zip|bak|old|orig|tmp|swp)$/;
const SPREADSHEET_ENDING = /^(xls|ods|numbers)$/;

export const SPREADSHEET_ADVICE = 'this kind of spreadsheet cannot be read. Save it as .xlsx, or each sheet as CSV.';

/** A file, or a sheet of a workbook. */
export interface Source {
  readonly name: string;
  readonly size: number;
  /** What a sheet is called. */
  readonly sheet?: string;
}

interface Claim {
  readonly kind: TableKind;
  /** Of several files for one table, the lowest rank is read. */
  readonly rank: number;
  readonly isSpreadsheet: boolean;
}

/** A name such as `Party - Warriors (2).csv` will do, where there is no plain `Warriors.csv`. So will `Warriors.ldf`. */
function claimOf(path: string): Claim | undefined {
  const name = path.split(/[/\\]/).at(-1)!.toLowerCase().trim();
  const [, stem = name, ending = ''] = /^(.+)\.([^.]*)$/.exec(name) ?? [];
  const isSpreadsheet = SPREADSHEET_ENDING.test(ending);
  if (/^[.~]/.test(name) || NO_TABLE_ENDING.test(ending) || name.endsWith('~')) return undefined;
  const letters = stem.replace(/[^\p{L}\p{N}]/gu, '');
  const [kind, ...rivals] = TABLE_KINDS.filter(({ pattern }) => pattern.test(letters));
  if (!kind || rivals.length > 0) return undefined;
  const isPlain = letters.replace(kind.pattern, '') === '';
  if (isSpreadsheet) return { kind, isSpreadsheet, rank: 6 };
  if (TEXT_ENDING.test(ending)) return { kind, isSpreadsheet, rank: isPlain ? 0 : 1 };
  return isPlain ? { kind, isSpreadsheet, rank: 2 } : undefined;
}

/** A sheet gives way to a file for the same table. */
function claimOfSource({ name, sheet }: Source): Claim | undefined {
  const claim = claimOf(sheet === undefined ? name : `${sheet}.txt`);
  return claim && sheet !== undefined ? { ...claim, rank: claim.rank + 3 } : claim;
}

/** Excel keeps a lock beside an open workbook, whose name begins with a tilde. */
export function isWorkbookName(path: string): boolean {
  return /^[^.~].*\.xls[xm]$/i.test(path.split(/[/\\]/).at(-1)!);
}

export function checkSize({ name, size }: Source): void {
  if (size > LIMITS.tableBytes)
    throw faultAt({ file: name }, `a table may be at most ${LIMITS.tableBytes / 1024 / 1024} MB.`);
}

export function isTableName(path: string): boolean {
  return claimOf(path) !== undefined;
}

/** Decides from names and sizes alone which file is which table, so that nothing else need be opened. */
export function chooseFiles<File extends Source>(
  files: readonly File[],
  warn: (text: string) => void,
): Map<TableKind, File> {
  const claims = files.map((file) => ({ file, claim: claimOfSource(file) }));
  const chosen = new Map<TableKind, File>();
  for (const kind of TABLE_KINDS) {
    const [first, second] = claims
      .flatMap(({ file, claim }) => (claim?.kind === kind ? [{ file, claim }] : []))
      .sort((a, b) => a.claim.rank - b.claim.rank);
    if (!first) continue;
    const place = { file: first.file.name };
    if (first.claim.isSpreadsheet) throw faultAt(place, SPREADSHEET_ADVICE);
    if (second?.claim.rank === first.claim.rank) {
      throw faultAt(place, `${second.file.name} is the ${kind.title} table too. Keep only one of them.`);
    }
    checkSize(first.file);
    chosen.set(kind, first.file);
  }
  for (const { file, claim } of claims) {
    const read = claim && chosen.get(claim.kind);
    const reason = read ? `${read.name} is read instead` : 'it is none of the twelve tables';
    if (read !== file) warn(sayAt({ file: file.name }, `ignored, because ${reason}.`));
  }
  return chosen;
}

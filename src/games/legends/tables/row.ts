import {
  SEPARATORS,
  joinWords,
  looksNumeric,
  splitOn,
  splitOnBlanks,
  splitOnGaps,
  withoutEmptyTail,
  type Line,
  type Separator,
} from './cells.ts';
import type { Layout } from './header.ts';
import { isText, type TableKind } from './kinds.ts';
import { faultAt } from './table-error.ts';
import { readValue } from './values.ts';

export type Row = Record<string, unknown> & { name: string };

interface Split {
  readonly cells: readonly string[];
  readonly separator?: Separator;
}

/** The separator that sets the most numbers apart. Blanks win a tie, unless they cut through cells. */
function separate(line: Line, layout: Layout): Split | undefined {
  let best: Split | undefined;
  let most = 1;
  for (const separator of SEPARATORS) {
    if (!line.text.includes(separator)) continue;
    const cells = splitOn(line, separator);
    // Tabs only line up columns, as spaces do, unless there is one for each cell.
    const isPadding = separator === '\t' && withoutEmptyTail(cells).length !== layout.columns.length;
    if (separator === '\t' && layout.separator !== '\t' && (isPadding || cells[0] === '')) continue;
    if (isPadding && !layout.unused.length && cells.length > layout.columns.length) continue;
    const numbers = cells.filter((cell) => looksNumeric(cell) && !/\d\s+\d{1,2}\b|\s{2}|\t/.test(cell)).length;
    if (numbers > most) [best, most] = [{ cells, separator }, numbers];
  }
  const byBlanks = best?.separator === ',' ? splitOnBlanks(line).filter((cell) => /^[\d,]*\d$/.test(cell)).length : 0;
  return byBlanks > most ? undefined : best;
}

/** Cells between blanks, where a name may have blanks of its own. */
function splitClassic(line: Line, { columns }: Layout): readonly string[] {
  const words = splitOnBlanks(line);
  if (words.length <= columns.length) return words;
  const fits = (cells: readonly string[]): boolean =>
    cells.length === columns.length &&
    columns.every((column, at) => !column || isText(column) || /^\S+$/.test(cells[at]!.replace(/[\xa0\u202f]/g, '')));
  const joined = joinWords(words);
  const gapped = splitOnGaps(line);
  // A number cut off by a wide gap belongs to the next column, never to the name.
  return fits(joined) ? joined : fits(gapped) ? gapped : joined;
}

export function readRow(kind: TableKind, layout: Layout, line: Line): Row {
  const { columns, hasHeader } = layout;
  const split = separate(line, layout) ?? { cells: splitClassic(line, layout) };
  let cells = withoutEmptyTail(split.cells);
  // A sheet's empty first columns, or the edge of a table drawn with bars.
  if (cells.length > columns.length && (!hasHeader || columns[0] !== undefined))
    cells = cells.slice(Math.min(cells.findIndex(Boolean), cells.length - columns.length));
  if (split.separator === '/' && columns.at(-1)?.field === 'attributes' && cells.length > columns.length) {
    cells = [...cells.slice(0, columns.length - 1), cells.slice(columns.length - 1).join('/')];
  }

  // Only a separator shows which cells are empty. Without one, a short row could lack any of them.
  const fewest = split.separator ? columns.findLastIndex(Boolean) + 1 : columns.length;
  const spills =
    split.separator === ',' && layout.separator === ',' && !columns.at(-1) && hasSpill(split, columns.length);
  if (cells.length > columns.length || spills || (cells.length < fewest && split.cells.length < fewest)) {
    const count = spills ? split.cells.length : cells.length;
    const usual = kind.columns.map(({ names }) => names[0]).join(', ');
    const wanted = hasHeader ? `the header has ${columns.length}` : `${columns.length} are needed (${usual})`;
    const advice = split.separator === ',' && count > columns.length ? ' Put quotes round a cell with a comma.' : '';
    throw faultAt(line, `this row has ${count} ${count === 1 ? 'cell' : 'cells'}, but ${wanted}.${advice}`);
  }

  const row: Record<string, unknown> = {};
  for (const column of kind.columns) {
    row[column.field] = readValue(line, column, cells[columns.indexOf(column)] ?? '', split.separator);
    if (column.field === 'name') Object.assign(row, kind.tag);
  }
  return row as Row;
}

/** An unquoted `1,354` pushes every later cell along, which an empty last column would hide. */
function hasSpill({ cells }: Split, width: number): boolean {
  return cells.length > width && cells[width - 1] !== '' && looksNumeric(cells[width - 1]!);
}

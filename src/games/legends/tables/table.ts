import { LIMITS } from '../../../core/limits.ts';
import { quote } from '../../../core/options.ts';
import { filledLines, isComment, looksNumeric, type Line } from './cells.ts';
import { checkHeader, faultOfHeader, readHeader, usualLayout, type Layout } from './header.ts';
import type { TableKind } from './kinds.ts';
import { readRow, type Row } from './row.ts';
import { TableError, faultAt, sayAt, type Place } from './table-error.ts';

/** A header is looked for among this many lines, not counting comments and empty ones. */
const MOST_TITLE_LINES = 20;
/** Only so many titles, and so many characters of comments, are looked into for a header or a row. That is slow work. */
const MOST_TITLES_READ = 100;
const MOST_COMMENTS_READ = 100_000;
/** A shorter comment takes as long as one of this length. */
const SHORT_COMMENT = 40;
/** Of headers further down that differ from the one before. */
const MOST_HEADERS = 20;
const MOST_WARNINGS = 20;

const TOTALS = /^[\s",;|]*((grand |sub)?totals?|sum|average)[":]*([,;|\t]|\s+\d)/i;

function numbersIn({ text }: Line): number {
  return text.split(/[\s,;|/"]+/).filter(looksNumeric).length;
}

function tryRow(kind: TableKind, layout: Layout, line: Line): Row | undefined {
  try {
    return readRow(kind, layout, line);
  } catch (error) {
    if (error instanceof TableError) return undefined;
    throw error;
  }
}

function withoutPadding(text: string): string {
  let end = text.length;
  while (/[,;\s]/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function uncommented(line: Line): Line {
  return { ...line, text: line.text.replace(/^(\s*"?)(#+|\/\/|--) */, '$1') };
}

/** The header, and its place among the lines. One in a comment counts if it is complete and there is no other. */
function findHeader(kind: TableKind, lines: readonly Line[]): { layout: Layout; at: number } | undefined {
  const found: { layout: Layout; at: number; rank: number }[] = [];
  for (let at = 0, titles = 0; at < lines.length && titles < MOST_TITLE_LINES; at++) {
    const line = lines[at]!;
    const isAside = isComment(line.text);
    if (!isAside && tryRow(kind, usualLayout(kind), line)) break;
    // A first column headed "#" numbers the rows, and makes no comment.
    const isNumbered = /^"?#"?[,;\t|/]/.test(line.text);
    const layout = readHeader(kind, isAside && !isNumbered ? uncommented(line) : line);
    const isComplete = layout !== undefined && faultOfHeader(kind, layout) === undefined;
    if (layout && isComplete && (!isAside || isNumbered)) return { layout, at };
    if (layout && isAside === isComplete) found.push({ layout, at, rank: isAside ? 1 : 0 });
    if (!isAside) titles++;
  }
  return found.sort((a, b) => a.rank - b.rank || b.at - a.at)[0];
}

/** Without a header, only a line that is plainly neither a row nor a header may be taken for a title. */
function isTitle(kind: TableKind, line: Line): boolean {
  if (numbersIn(line) > 1) return false;
  const cells = line.text.split(/[,;|/\t]/).filter((cell) => cell.trim() !== '');
  if (cells.length < kind.columns.length - 1) return true;
  const usual = kind.columns.map(({ names }) => names[0]).join(', ');
  throw faultAt(line, `this is not a row, and as a header it names none of the columns ${usual}.`);
}

function readRows(kind: TableKind, lines: readonly Line[], warn: (place: Place, text: string) => void): Row[] {
  const header = findHeader(kind, lines);
  let layout = header?.layout ?? usualLayout(kind);
  if (header) checkHeader(kind, layout, lines[header.at]!);
  const rows: Row[] = [];
  const names = new Map<string, number>();
  let heading = header && lines[header.at]!.text;
  let [titles, others] = [0, 0];

  const add = (row: Row, line: Line): void => {
    const first = names.get(row.name);
    if (first) warn(line, `${quote(row.name)} is also on line ${first}. Both are kept.`);
    else names.set(row.name, line.line);
    rows.push(row);
  };
  /** A line among the rows that is not one: a new header, empty totals, or else a fault. */
  const readOther = (line: Line): void => {
    if (++others > MOST_HEADERS) throw faultAt(line, `a table may change its header at most ${MOST_HEADERS} times.`);
    const again = readHeader(kind, line);
    if (again && !faultOfHeader(kind, again)) {
      [layout, heading] = [again, line.text];
      warn(line, 'a second header, which holds from here on.');
    } else if (TOTALS.test(line.text)) warn(line, 'skipped as a row of totals.');
    else readRow(kind, layout, line);
  };

  lines.forEach((line, at) => {
    if (at === header?.at) {
      if (layout.unused.length > 0) warn(line, `columns not used: ${layout.unused.map(quote).join(', ')}.`);
    } else if (isComment(line.text)) {
      if (tryRow(kind, layout, uncommented(line))) warn(line, 'skipped as a comment, though it looks like a row.');
    } else if (header ? at < header.at : rows.length === 0 && isTitle(kind, line)) {
      if (++titles <= MOST_TITLES_READ && tryRow(kind, layout, line))
        throw faultAt(line, 'this row is above the header. Move it below.');
      if (!/^"?sep=/i.test(line.text)) warn(line, `skipped as a title: ${quote(withoutPadding(line.text))}.`);
    } else if (line.text === heading) {
      warn(line, 'a second header, which holds from here on.');
    } else if (TOTALS.test(line.text) && /\d/.test(line.text)) {
      warn(line, 'skipped as a row of totals.');
    } else {
      const row = tryRow(kind, layout, line);
      if (row) add(row, line);
      else readOther(line);
    }
  });
  return rows;
}

/** Reads one file's lines. Every line is a row, or is accounted for by a warning, or stops the reading. */
export function readTable(
  kind: TableKind,
  file: string,
  texts: readonly string[],
  warn: (text: string) => void,
): Row[] {
  const tooLong = (line?: number): TableError =>
    faultAt({ file, line }, `a table may have at most ${LIMITS.tableRows} rows.`);
  const lines: Line[] = [];
  let [filled, comments] = [0, 0];
  for (const line of filledLines(file, texts)) {
    const isAside = isComment(line.text);
    if (!isAside && ++filled > LIMITS.tableRows + MOST_TITLE_LINES) throw tooLong();
    if (!isAside || (comments += Math.max(SHORT_COMMENT, line.text.length)) <= MOST_COMMENTS_READ) lines.push(line);
  }
  if (comments > MOST_COMMENTS_READ)
    warn(sayAt({ file }, 'it has so many comments that the later ones are skipped unread.'));

  let warnings = 0;
  const rows = readRows(kind, lines, (place, text) => {
    if (++warnings <= MOST_WARNINGS) warn(sayAt(place, text));
  });
  if (warnings > MOST_WARNINGS) warn(sayAt({ file }, `${warnings - MOST_WARNINGS} more notices are not shown.`));
  if (rows.length > LIMITS.tableRows) throw tooLong();
  if (rows.length === 0) throw faultAt({ file }, 'it has no rows. Add some, or remove the file to play with ours.');
  return rows;
}

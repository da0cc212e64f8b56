import { quote } from '../../../core/options.ts';
import {
  SEPARATORS,
  looksNumeric,
  splitOn,
  splitOnBlanks,
  splitOnGaps,
  withoutEmptyTail,
  type Line,
  type Separator,
} from './cells.ts';
import type { Column, TableKind } from './kinds.ts';
import { faultAt } from './table-error.ts';

/** Where a table's columns are. */
export interface Layout {
  /** The column of each cell. Cells that the game does not use have none. */
  readonly columns: readonly (Column | undefined)[];
  /** The headings of those cells. */
  readonly unused: readonly string[];
  readonly hasHeader: boolean;
  /** What stands between the header's cells, which the rows need not share. */
  readonly separator?: Separator;
}

export function usualLayout({ columns }: TableKind): Layout {
  return { columns, unused: [], hasHeader: false };
}

/** Anything longer names no column, and the patterns below are quick only on short text. */
const LONGEST_HEADING = 200;

/** Letter case, accents, spacing and a unit in brackets make no difference. */
function keyOf(heading: string): string {
  if (heading === '' || heading.length > LONGEST_HEADING) return '';
  return heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\(.*\)|\[.*\]|[^\p{L}\p{N}]/gu, '');
}

const vocabularies = new WeakMap<TableKind, Map<string, Column>>();

function columnCalled(kind: TableKind, heading: string): Column | undefined {
  if (!vocabularies.has(kind)) {
    vocabularies.set(kind, new Map(kind.columns.flatMap((each) => each.names.map((name) => [keyOf(name), each]))));
  }
  if (heading === '' || heading.length > LONGEST_HEADING) return undefined;
  // The first heading may follow a title, as in "Weapons - Name".
  return vocabularies.get(kind)!.get(keyOf(heading.replace(/^.*(\s-\s|:\s)(?=\s*name$)/i, '')));
}

/** Splits on blanks, and keeps together the two words of a heading such as "starting money". */
function phrases(kind: TableKind, line: Line): string[] {
  const words = splitOnBlanks(line);
  const headings: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const pair = words.slice(at, at + 2).join(' ');
    const isPair = at + 1 < words.length && columnCalled(kind, pair) !== undefined;
    headings.push(isPair ? pair : words[at]!);
    if (isPair) at++;
  }
  return headings;
}

function layoutOf(kind: TableKind, cells: readonly string[], separator?: Separator): Layout {
  const headings = withoutEmptyTail(cells);
  // Beside a column headed "name", one headed "hero" or "item" is something else.
  const hasName = headings.some((heading) => keyOf(heading) === 'name');
  const columns = headings.map((heading) => {
    const column = columnCalled(kind, heading);
    return hasName && column?.field === 'name' && keyOf(heading) !== 'name' ? undefined : column;
  });
  return { columns, separator, hasHeader: true, unused: headings.filter((heading, at) => heading && !columns[at]) };
}

function knownCount({ columns }: Layout): number {
  return new Set(columns.filter(Boolean)).size;
}

/** The layout that a line gives, if it is a header: it has no number, and names at least two columns. */
export function readHeader(kind: TableKind, line: Line): Layout | undefined {
  if (line.text.split(/[\s,;|/"]+/).filter(looksNumeric).length > 1) return undefined;
  const [best] = [
    ...SEPARATORS.map((separator) => layoutOf(kind, splitOn(line, separator), separator)),
    layoutOf(kind, splitOnGaps(line)),
    layoutOf(kind, phrases(kind, line)),
  ].sort((a, b) => knownCount(b) - knownCount(a));
  return knownCount(best!) >= 2 ? best : undefined;
}

export function faultOfHeader(kind: TableKind, { columns }: Layout): string | undefined {
  const usual = (some: readonly Column[]): string[] => some.map(({ names }) => names[0]!);
  const missing = usual(kind.columns.filter((column) => !columns.includes(column))).map(quote);
  if (missing.length > 0) {
    return `the header has no column for ${missing.join(', ')}. ${kind.title} needs ${usual(kind.columns).join(', ')}.`;
  }
  const twice = columns.find((column, at) => column && columns.indexOf(column) < at);
  return twice && `two columns both give the ${twice.names[0]!}. Remove or rename one.`;
}

export function checkHeader(kind: TableKind, layout: Layout, line: Line): void {
  const fault = faultOfHeader(kind, layout);
  if (fault) throw faultAt(line, fault);
}

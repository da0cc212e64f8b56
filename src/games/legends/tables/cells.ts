import Papa from 'papaparse';
import { faultAt, type Place } from './table-error.ts';

/** What may stand between cells, likeliest first. Lacking all of them, blanks do. */
export const SEPARATORS = [';', ',', '|', '\t', '/'] as const;
export type Separator = (typeof SEPARATORS)[number];

export interface Line extends Place {
  readonly line: number;
  readonly text: string;
}

/** Anything that sets out to be a number, readable or not. */
export function looksNumeric(cell: string): boolean {
  return /^[-+$€£'(]?\.?\d[\d\s.,'’]*%?$/.test(cell);
}

function unquoted(cell: string): string {
  if (cell === '') return cell;
  return cell.replace(/^"(.*)"$|^“(.*)”$|^'(.*)'$/s, '$1$2$3').trim();
}

export function splitOn({ text }: Line, separator: Separator): string[] {
  if (!text.includes('"')) return text.split(separator).map((cell) => unquoted(cell.trim()));
  // People type a space after a separator, where the parser would take a quote for part of the text.
  const tight = text.replace(/"[^"]*"| +(?=")| +/g, (part, at: number) => {
    const opensCell = (at === 0 || text[at - 1] === separator) && text[at + part.length] === '"';
    return part.startsWith(' ') && opensCell ? '' : part;
  });
  const [cells = []] = Papa.parse<string[]>(tight.trimEnd(), { delimiter: separator, newline: '\r' }).data;
  return cells.map((cell) => cell.trim());
}

export function splitOnBlanks({ text }: Line): string[] {
  return (text.match(/"[^"]*"(?!\S)|\S+/g) ?? []).map(unquoted);
}

/** Columns lined up by eye, whose cells may hold single spaces. */
export function splitOnGaps({ text }: Line): string[] {
  return text
    .trim()
    .split(/\s{2,}|\t/)
    .map(unquoted);
}

/** Joins each run of words into one cell, as for a name with spaces in it. */
export function joinWords(cells: readonly string[]): string[] {
  const joined: string[] = [];
  cells.forEach((cell, at) => {
    const continues = at > 0 && !looksNumeric(cell) && !looksNumeric(cells[at - 1]!);
    joined.push(continues ? `${joined.pop()!} ${cell}` : cell);
  });
  return joined;
}

export function withoutEmptyTail(cells: readonly string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
}

/** No table needs a longer line, and the bound keeps the work on each line small. */
const LONGEST_LINE = 4000;

function endsInsideQuotes(text: string): boolean {
  if (text.split('"').length % 2 === 1) return false;
  // Inside a quoted cell, quotes come in pairs. So the last run of an odd number must be one that opens a cell.
  const opening = [...text.matchAll(/"+/g)].findLast(([run]) => run.length % 2 === 1)!;
  let before = opening.index;
  while (text[before - 1] === ' ') before--;
  return before === 0 || ',;\t|'.includes(text[before - 1]!);
}

/** Takes off a remark that begins with `//`, after the numbers of a row or at the end of a header. */
function withoutRemark(text: string): string {
  const at = text.includes('//') ? text.search(/[\s,;|\d]\/\/(?![\d/])/) + 1 : 0;
  if (at === 0) return text;
  const before = text.slice(0, at);
  const isQuoted = before.split('"').length % 2 === 0;
  const isBeforeNumbers = !/\d/.test(before) && /\d/.test(text);
  // Where slashes part the cells, two of them are an empty one.
  const isEmptyCell = /\d\/\d/.test(before) && /\d$/.test(before);
  return isQuoted || isBeforeNumbers || isEmptyCell ? text : before.trimEnd();
}

/** The lines that hold anything. A quoted cell may run over several. */
export function* filledLines(file: string, texts: readonly string[]): Generator<Line> {
  for (let at = 0; at < texts.length; at++) {
    let text = texts[at]!;
    if (text === '' || !/[^\s,;|/"\-=_:+*]/.test(text)) continue;
    const place = { file, line: at + 1 };
    if (text.length > LONGEST_LINE) throw faultAt(place, `a line may have at most ${LONGEST_LINE} characters.`);
    if (text.includes('"') && !isComment(text) && endsInsideQuotes(text)) {
      for (let isOpen = true; isOpen; isOpen = texts[at]!.split('"').length % 2 === 1) {
        if (++at === texts.length || text.length + texts[at]!.length > LONGEST_LINE)
          throw faultAt(place, 'a quote is never closed.');
        text += ` ${texts[at]!}`;
      }
    }
    // A spreadsheet that took a whole line for one cell saves it in quotes.
    text = /^"([^"]*)"[,;\t]*$/.exec(text)?.[1] ?? text;
    yield { file, line: place.line, text: isComment(text) ? text : withoutRemark(text) };
  }
}

export function isComment(text: string): boolean {
  return /^\s*"?(#|\/\/|-- |```)/.test(text);
}

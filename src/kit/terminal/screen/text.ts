import { spansOf as markedSpans } from '../../../core/markup.ts';
import { GREY, YELLOW } from '../../../glyphs/palette.ts';

export type Span = string | readonly [text: string, colour: number];

/** Text in any number of colours. A bare string is grey. */
export type Line = string | readonly Span[];

/** What a terminal would obey, or would not show in exactly one cell. */
const UNFIT =
  /[\p{C}\p{M}\p{Zl}\p{Zp}\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ud7ff\uf900-\ufe6f\uff00-\uff60\u{10000}-\u{10ffff}]/gu;

export interface Letter {
  readonly glyph: string;
  readonly colour: number;
}

function spansOf(line: Line): (readonly [string, number])[] {
  return (typeof line === 'string' ? [line] : line).map((span) => (typeof span === 'string' ? [span, GREY] : span));
}

/** One for each cell. */
export function lettersOf(line: Line): Letter[] {
  const letters: Letter[] = [];
  for (const [text, colour] of spansOf(line)) {
    for (const glyph of text.normalize().replace(UNFIT, '?')) letters.push({ glyph, colour });
  }
  return letters;
}

/** Without colours, and with nothing that a terminal would obey. */
export function plain(line: Line): string {
  return spansOf(line)
    .map(([text]) => text.replace(/\p{Cc}/gu, '?'))
    .join('');
}

export function tinted(text: string, colour: number): Line {
  return [[text, colour]];
}

/** Words between stars take a colour. */
export function starred(text: string, colour: number, rest = GREY): Span[] {
  return markedSpans(text).map((span) => [span.text, span.standsOut ? colour : rest]);
}

/** Breaks a line at spaces, or anywhere in a word that is too long. */
export function wrap(line: Line, width: number): Line[] {
  const rows: Letter[][] = [];
  let rest = lettersOf(line);
  while (rest.length > width) {
    const space = rest.findLastIndex(({ glyph }, at) => at <= width && glyph === ' ');
    rows.push(rest.slice(0, space > 0 ? space : width));
    rest = rest.slice(space > 0 ? space + 1 : width);
    if (rest[0]?.glyph === ' ') rest.shift();
  }
  return [...rows, rest].map((row) => row.map(({ glyph, colour }) => [glyph, colour] as const));
}

/** A bar whose filled part differs by shape as well as colour. */
export function gauge(share: number, width: number, colour: number): Span[] {
  const filled = Math.min(width, Math.max(0, Math.ceil(share * width)));
  return [
    ['■'.repeat(filled), colour],
    ['·'.repeat(width - filled), GREY],
  ];
}

/** Keys and what they do. The space within each pair is one at which no line breaks. */
export function keyBar(keys: readonly (readonly [key: string, name: string])[]): Span[] {
  return keys
    .flatMap(([key, name]): Span[] => [[key, YELLOW], ` ${name}`.replaceAll(' ', '\u00a0'), '  '])
    .slice(0, -1);
}

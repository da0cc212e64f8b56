// The game's own sentences have two marks. Words between *stars* stand out. A key in square brackets after a space, as
// in "Shop [B]", is named by its usual cap, and each front end shows its own. What players write is never read so.

export interface Span {
  readonly text: string;
  readonly standsOut: boolean;
}

const KEY = / \[([A-Z\d?]|Space|Enter|Esc|Arrows)\]/g;

export function spansOf(marked: string): Span[] {
  return marked.split('*').map((text, index) => ({ text, standsOut: index % 2 === 1 }));
}

/** For where nothing can stand out, such as a screen reader's ear. */
export function unstarred(marked: string): string {
  return marked.replaceAll('*', '');
}

/** Renames each key. One for which `capOf` gives nothing is left out, so a sentence must read well without it. */
export function withKeys(marked: string, capOf: (usual: string) => string): string {
  return marked.replace(KEY, (_, usual: string) => {
    const cap = capOf(usual);
    return cap && ` [${cap}]`;
  });
}

/** Breaks text at spaces into lines of at most so many letters. A highlight goes on across a break. */
export function linesOf(marked: string, most: number): string[] {
  if (marked.length <= most) return [marked];
  const lines: string[] = [];
  for (const word of marked.split(' ')) {
    const last = lines.at(-1);
    if (last === undefined) lines.push(word);
    else if (Array.from(unstarred(`${last} ${word}`)).length <= most) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(spansOf(last).at(-1)!.standsOut ? `*${word}` : word);
  }
  return lines;
}

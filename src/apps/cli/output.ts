export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

/** Prints rows in columns as wide as their longest cells. */
export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  const widths =
    rows[0]?.map((_, column) => rows.reduce((most, row) => Math.max(most, String(row[column]).length), 0)) ?? [];
  for (const row of rows) {
    console.log(
      row
        .map((cell, column) => String(cell).padEnd(widths[column]!))
        .join('  ')
        .trimEnd(),
    );
  }
}

/** Returns a function that reports long work on stderr, at most once a second. */
export function progress(): (text: string) => void {
  let last = performance.now();
  return (text) => {
    if (performance.now() - last < 1000) return;
    last = performance.now();
    console.error(text);
  };
}

/** A mistake is one line on stderr, with nothing in it that a terminal would obey. */
export function oneLine(message: string): string {
  return `glyphbound: ${message
    .replace(/^error: /, '')
    .replace(/\p{Cc}+/gu, ' ')
    .trim()}\n`;
}

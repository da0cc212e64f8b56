/** A player's table cannot be read. The message names the file, the line if there is one, and the cause. */
export class TableError extends Error {
  override name = 'TableError';
}

/** A place in a table, for messages. */
export interface Place {
  readonly file: string;
  readonly line?: number;
}

export function sayAt({ file, line }: Place, text: string): string {
  return `${file.replace(/\p{Cc}/gu, '?')}${line === undefined ? '' : `, line ${line}`}: ${text}`;
}

export function faultAt(place: Place, cause: string): TableError {
  return new TableError(sayAt(place, cause));
}

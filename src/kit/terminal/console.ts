import { createInterface } from 'node:readline';
import { Transform } from 'node:stream';
import { LIMITS } from '../../core/limits.ts';

/** The signals that ask a program to end, and leave it time to save. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** So many unusable answers in a row come from a program that is not answering at all. */
const MOST_TRIES = 1000;

/** Standard input is not a list of answers. */
export class InputError extends Error {
  override name = 'InputError';
}

const isBreak = (byte: number): boolean => byte === 0x0a || byte === 0x0d;

/** Passes text on, until a line is too long. Readline would keep all of a line that never ends. */
function shortLines(onTooLong: () => void): Transform {
  let length = 0;
  return new Transform({
    transform(bytes: Buffer, _encoding, done) {
      const at = bytes.findIndex((byte) => (length = isBreak(byte) ? 0 : length + 1) > LIMITS.inputLineBytes);
      // Given no `done`, the stream takes nothing more.
      if (at < 0) done(null, bytes);
      else onTooLong();
    },
  });
}

export interface Console {
  /** The next line of input, or nothing at its end. `tries` is how many answers to this question were of no use. */
  read(tries?: number): Promise<string | undefined>;
  print(text: string): void;
}

/** Lends standard input and output, line by line. A signal to stop counts as the end of the input. */
export async function withConsole(use: (console: Console) => Promise<void>): Promise<void> {
  const { stdin, stdout } = process;
  let isTooLong = false;
  const close = (): void => input.close();
  const guard = shortLines(() => {
    isTooLong = true;
    close();
  });
  const input = createInterface({ input: stdin.on('error', close).pipe(guard), crlfDelay: Infinity });
  // The iterator keeps the lines that a pipe delivers ahead of their questions.
  const lines = input[Symbol.asyncIterator]();
  const read = async (tries = 0): Promise<string | undefined> => {
    if (tries >= MOST_TRIES)
      throw new InputError(`Standard input gave ${MOST_TRIES} answers in a row that were of no use.`);
    if (stdin.isTTY) stdout.write('> ');
    const line = await lines.next();
    if (line.done && isTooLong)
      throw new InputError(`Standard input has a line of more than ${LIMITS.inputLineBytes / 1024} kB.`);
    if (line.done && stdin.isTTY) stdout.write('\n');
    return line.done ? undefined : line.value;
  };
  for (const signal of STOP_SIGNALS) process.once(signal, close);
  try {
    await use({ read, print: (text) => console.log(text) });
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, close);
    close();
    // A pipe that its writer keeps open would keep this process alive.
    stdin.destroy();
  }
}

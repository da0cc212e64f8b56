import { createInterface } from 'node:readline';

/** The signals that ask a program to end, and leave it time to save. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export interface Console {
  /** The next line of input, or nothing at its end. */
  read(): Promise<string | undefined>;
  print(text: string): void;
}

/** Lends standard input and output, line by line. A signal to stop counts as the end of the input. */
export async function withConsole(use: (console: Console) => Promise<void>): Promise<void> {
  const { stdin, stdout } = process;
  const input = createInterface({ input: stdin, crlfDelay: Infinity });
  const close = (): void => input.close();
  // The iterator keeps the lines that a pipe delivers ahead of their questions.
  const lines = input[Symbol.asyncIterator]();
  const read = async (): Promise<string | undefined> => {
    if (stdin.isTTY) stdout.write('> ');
    const line = await lines.next();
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

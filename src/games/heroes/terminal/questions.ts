import type { Console } from '../../../kit/terminal/console.ts';
import { LARGEST_NUMBER } from '../library/arguments.ts';

/** The input ran out in the middle of a question. */
export class EndOfInput extends Error {
  override name = 'EndOfInput';
}

export function wholeIn(text: string, low: number, high: number): number | undefined {
  const value = /^\+?\d+\.?$/.test(text) ? Number(text) : NaN;
  return value >= low && value <= high ? value : undefined;
}

/** Asks until it gets a usable answer, saying each time what it expects. */
export class Questions {
  constructor(private readonly console: Console) {}

  /** Takes a choice's number, or the choice itself in any letter case. */
  choice<T extends string>(heading: string, choices: readonly T[]): Promise<T> {
    const menu = choices.map((choice, index) => `${index + 1}. ${choice}`);
    return this.ask(
      ['', heading, `Please select from 1 to ${choices.length}:`, ...menu].join('\n'),
      `Please type a number from 1 to ${choices.length}.`,
      (answer) =>
        choices.find(
          (choice, index) =>
            wholeIn(answer, 1, choices.length) === index + 1 || choice.toLowerCase() === answer.toLowerCase(),
        ),
    );
  }

  name(question: string): Promise<string> {
    return this.ask(question, 'Please type a name: some text, without control characters.', (answer) =>
      answer === '' || /\p{Cc}/u.test(answer) ? undefined : answer,
    );
  }

  positive(question: string): Promise<number> {
    return this.ask(question, `Please type a whole number greater than 0, up to ${LARGEST_NUMBER}.`, (answer) =>
      wholeIn(answer, 1, LARGEST_NUMBER),
    );
  }

  /** Three numbers, with commas, semicolons or spaces between them. */
  triple(question: string): Promise<[number, number, number]> {
    const expected = `Please type three whole numbers from 0 to ${LARGEST_NUMBER}, like this: 2,5,2`;
    return this.ask(question, expected, (answer) => {
      const parts = answer.split(/ ?[,;] ?| /);
      const [a, b, c] = parts.map((part) => wholeIn(part, 0, LARGEST_NUMBER));
      return parts.length !== 3 || a === undefined || b === undefined || c === undefined ? undefined : [a, b, c];
    });
  }

  private async ask<T>(question: string, expected: string, parse: (answer: string) => T | undefined): Promise<T> {
    for (let tries = 0; ; tries++) {
      this.console.print(question);
      const line = await this.console.read(tries);
      if (line === undefined) throw new EndOfInput();
      const value = parse(line.replace(/\s+/g, ' ').trim());
      if (value !== undefined) return value;
      this.console.print(expected);
    }
  }
}

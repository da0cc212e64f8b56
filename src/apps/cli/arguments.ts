import { InvalidArgumentError } from 'commander';

/** Reads a flag's value as a whole number in a range. */
export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= low && value <= high) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${low} to ${high}.`);
  };
}

/** The end of a command's help. */
export function example(line: string): string {
  return `\nExample:\n  glyphbound ${line}`;
}

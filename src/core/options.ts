import { LIMITS } from './limits.ts';

/** A game was asked to start with an option that it cannot use. */
export class OptionError extends Error {
  override name = 'OptionError';
}

/** Shows a value from outside in a message: short, on one line, and with control characters spelled out. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'string') return String(value).slice(0, 40);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value).replace(/\p{Cc}/gu, '?');
}

/** Reads an option that names one of a few choices, in any letter case. */
export function oneOf<T extends string>(what: string, value: unknown, choices: readonly T[], fallback?: T): T {
  if (value === undefined && fallback !== undefined) return fallback;
  const choice = choices.find((candidate) => typeof value === 'string' && candidate === value.toLowerCase());
  if (choice !== undefined) return choice;
  throw new OptionError(`Unknown ${what} ${quote(value)}. Choose from: ${choices.join(', ')}.`);
}

function readText(what: string, value: unknown, limit: number): string {
  if (typeof value !== 'string') throw new OptionError(`A ${what} must be text, not ${quote(value)}.`);
  if (value.length > 2 * limit || Array.from(value).length > limit) {
    throw new OptionError(`A ${what} may have at most ${limit} characters.`);
  }
  // Half a surrogate pair has no UTF-8 form, so it would not survive a save.
  if (/\p{Cs}/u.test(value)) throw new OptionError(`A ${what} must be well-formed text.`);
  return value;
}

/** A seed is any text: `0`, `007` and `żółw` are all different. A number stands for its digits. */
export function readSeed(value: unknown): string {
  return readText('seed', typeof value === 'number' ? String(value) : value, LIMITS.seedLength);
}

export function readName(value: unknown, fallback: string): string {
  const name = readText('name', value ?? '', LIMITS.nameLength).trim();
  if (/\p{Cc}/u.test(name)) throw new OptionError('A name may not hold control characters.');
  return name || fallback;
}

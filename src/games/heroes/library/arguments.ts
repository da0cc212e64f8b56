import { quote } from '../../../core/options.ts';

/** Keeps damage, which multiplies two such numbers, inside what a double holds to the hundredth. */
export const LARGEST_NUMBER = 1_000_000;

/** Checks the arguments of one constructor. Callers in plain JavaScript can pass anything. */
export class Arguments {
  constructor(
    /** Such as "A weapon". */
    private readonly owner: string,
    private readonly Fault: new (message: string) => Error,
  ) {}

  name(value: unknown): string {
    if (typeof value === 'string' && value.trim() !== '' && !/\p{Cc}/u.test(value)) return value;
    return this.refuse('name', 'one line of text', value);
  }

  whole(what: string, value: unknown, least: number, most = LARGEST_NUMBER): number {
    if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
    return this.refuse(what, `a whole number from ${least} to ${most}`, value);
  }

  /** Takes a choice in any letter case. */
  oneOf<T extends string>(what: string, value: unknown, choices: readonly T[]): T {
    const choice = choices.find((name) => typeof value === 'string' && name.toLowerCase() === value.toLowerCase());
    return choice ?? this.refuse(what, `one of ${choices.join(', ')}`, value);
  }

  private refuse(what: string, expected: string, value: unknown): never {
    throw new this.Fault(`${this.owner}'s ${what} must be ${expected}, not ${quote(value)}.`);
  }
}

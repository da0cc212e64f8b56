import type { Villager } from '../village/villager.ts';
import type { Catalogs, Content, Singles } from './content.ts';

export type Lists = { readonly [Name in keyof Catalogs]?: Catalogs[Name]['all'] };

/** One part of the adventure, such as a world, with all that it declares. */
export interface Chapter extends Lists, Partial<Singles> {
  /** Each villager brings a breed, a script and quests. */
  readonly folk?: readonly Villager[];
}

/**
 * A chapter that is written from the content before it, as Delve and the online modes are. Its declarations replace the
 * earlier ones that have the same ids, and `without` names the catalogs that it empties first.
 */
export type Amendment = (before: Content) => Chapter & { readonly without?: readonly (keyof Catalogs)[] };

/** One chapter made of several parts. */
export function merged(...parts: readonly Chapter[]): Chapter {
  const whole: Record<string, unknown> = {};
  for (const [name, value] of parts.flatMap((part) => Object.entries<unknown>({ ...part })))
    whole[name] = Array.isArray(value) ? [whole[name] ?? [], value].flat() : value;
  return whole;
}

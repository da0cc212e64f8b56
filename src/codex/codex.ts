import { adventureEntries } from './adventure.ts';
import { cardsEntries } from './cards.ts';
import { delveEntries } from './delve.ts';
import type { CodexEntry } from './entry.ts';
import { legendsEntries } from './legends.ts';

/** Each game's entries. */
const SOURCES: readonly (() => CodexEntry[])[] = [adventureEntries, delveEntries, cardsEntries, legendsEntries];

export function codex(): CodexEntry[] {
  return SOURCES.flatMap((entries) => entries());
}

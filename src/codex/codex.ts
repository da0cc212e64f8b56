import { adventureEntries } from './adventure.ts';
import { cardsEntries } from './cards.ts';
import type { CodexEntry } from './entry.ts';
import { legendsEntries } from './legends.ts';

/** Each game's entries. */
const SOURCES: readonly (() => CodexEntry[])[] = [adventureEntries, cardsEntries, legendsEntries];

export function codex(): CodexEntry[] {
  return SOURCES.flatMap((entries) => entries());
}

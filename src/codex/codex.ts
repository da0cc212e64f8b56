import { unstarred, withKeys } from '../core/markup.ts';
import { adventureEntries } from './adventure.ts';
import { cardsEntries } from './cards.ts';
import { delveEntries } from './delve.ts';
import type { CodexEntry } from './entry.ts';
import { groupsEntries } from './groups.ts';
import { legendsEntries } from './legends.ts';

/** Each game's entries. */
const SOURCES: readonly (() => CodexEntry[])[] = [
  adventureEntries,
  groupsEntries,
  delveEntries,
  cardsEntries,
  legendsEntries,
];

/** The codex is read away from any game's keys, and in places where nothing can stand out. */
export function unmarked(entry: CodexEntry): CodexEntry {
  const plain = (marked: string): string => unstarred(withKeys(marked, () => ''));
  return { ...entry, text: plain(entry.text), sources: entry.sources.map(plain) };
}

export function codex(): CodexEntry[] {
  // A page that has been online lists the modes' content among the adventure's too. The later entry stands.
  const all = SOURCES.flatMap((entries) => entries()).map(unmarked);
  return [...new Map(all.map((entry) => [`${entry.game} ${entry.kind} ${entry.id}`, entry])).values()];
}

import { unstarred, withKeys } from '../../core/markup.ts';
import { delveEntries } from '../../games/adventure/chapters/delve/codex.ts';
import { groupsEntries } from '../../games/adventure/chapters/groups/codex.ts';
import { CONTENT } from '../../games/adventure/chapters/whole.ts';
import { adventureEntries } from '../../games/adventure/text/codex.ts';
import { cardsEntries } from '../../games/cards/text/codex.ts';
import { legendsEntries } from '../../games/legends/text/codex.ts';
import type { CodexEntry } from '../../kit/codex/entry.ts';

/** Each game's entries. */
const SOURCES: readonly (() => CodexEntry[])[] = [
  () => adventureEntries(CONTENT),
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
  return SOURCES.flatMap((entries) => entries()).map(unmarked);
}

import type { CodexEntry } from './entry.ts';
import { legendsEntries } from './legends.ts';

/** Each game's entries. */
const SOURCES: readonly (() => CodexEntry[])[] = [legendsEntries];

export function codex(): CodexEntry[] {
  return SOURCES.flatMap((entries) => entries());
}

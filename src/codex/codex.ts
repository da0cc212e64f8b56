import type { CodexEntry } from './entry.ts';

/** Each game's entries. */
const SOURCES: readonly (() => CodexEntry[])[] = [];

export function codex(): CodexEntry[] {
  return SOURCES.flatMap((entries) => entries());
}

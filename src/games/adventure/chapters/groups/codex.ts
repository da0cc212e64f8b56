import type { CodexEntry, CodexKind } from '../../../../kit/codex/entry.ts';
import { MARKS } from './bosses.ts';
import { FOOTNOTES } from './footnotes.ts';
import { bracketed } from './grip.ts';

function entry(
  kind: CodexKind,
  { id, name, text }: Pick<CodexEntry, 'id' | 'name' | 'text'>,
  source: string,
): CodexEntry {
  return { game: 'adventure', kind, id, name, text, sources: [source], isOnline: true };
}

export function groupsEntries(): CodexEntry[] {
  return [
    entry('place', FOOTNOTES[0]!, 'The online mode Groups'),
    ...MARKS.map(({ boss }) => entry('boss', boss, boss.comesFrom!)),
    entry('condition', bracketed, 'Caused by: Brackets'),
  ];
}

import type { CodexEntry, CodexKind } from '../../../../kit/codex/entry.ts';
import { DELVE_CONTENT } from './content.ts';
import { PROVISIONS } from './supplies.ts';

interface Described {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

function entry(kind: CodexKind, { id, name, text }: Described, sources: readonly string[]): CodexEntry {
  return { game: 'delve', kind, id, name, text, sources };
}

export function delveEntries(): CodexEntry[] {
  const { kit } = DELVE_CONTENT.places.get(DELVE_CONTENT.firstPlace);
  const isKit = (id: string): boolean => kit.items.some(({ item }) => item === id);
  return [
    ...PROVISIONS.map((item) =>
      entry('item', item, [isKit(item.id) ? 'Every delver sets out with it' : 'Cleared rooms and shops in Delve']),
    ),
  ];
}

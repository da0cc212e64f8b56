import type { CodexEntry, CodexKind } from '../../../../kit/codex/entry.ts';
import { DELVE_CONTENT } from './content.ts';
import { scar } from './deals.ts';
import { KEEPSAKES } from './dilemmas/keepsakes.ts';
import { MODIFIERS } from './modifiers.ts';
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
    entry('item', scar, ['Blood altars and rare rooms in Delve']),
    ...KEEPSAKES.map((item) => entry('item', item, ['Rare rooms in Delve'])),
    ...MODIFIERS.all.map((item) =>
      entry('item', { ...item, text: `A modifier, for ${item.worth}% more score. ${item.text}` }, [
        'Chosen before a run of Delve, once wins have opened it',
      ]),
    ),
  ];
}

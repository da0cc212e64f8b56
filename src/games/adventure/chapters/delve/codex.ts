import type { CodexEntry, CodexKind } from '../../../../kit/codex/entry.ts';
import { DELVE_CONTENT } from './content.ts';
import { RELIC_STATES } from './relics/effects.ts';
import type { Relic } from './relics/relic.ts';
import { RELICS, feeds, partnersOf } from './relics/relics.ts';
import { GIFTS, PROVISIONS } from './supplies.ts';

interface Described {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

function entry(kind: CodexKind, { id, name, text }: Described, sources: readonly string[]): CodexEntry {
  return { game: 'delve', kind, id, name, text, sources };
}

const names = (things: readonly Described[]): string => things.map(({ name }) => name).join(', ');

function relicEntry(relic: Relic): CodexEntry {
  const partners = partnersOf(relic);
  const text = `A relic. ${relic.text}${partners.length > 0 ? ` Suits: ${names(partners)}.` : ''}`;
  const given = relic.isDependent
    ? `, once you hold one of: ${names(partners.filter((other) => feeds(other, relic)))}`
    : '';
  return entry('item', { ...relic, text }, [
    ...(GIFTS[0]!.includes(relic.id) ? ['The gift on the first floor of Delve'] : []),
    `Treasure rooms, shops and secret rooms in Delve${given}`,
  ]);
}

export function delveEntries(): CodexEntry[] {
  const { kit } = DELVE_CONTENT.places.get(DELVE_CONTENT.firstPlace);
  const isKit = (id: string): boolean => kit.items.some(({ item }) => item === id);
  return [
    ...RELICS.all.map(relicEntry),
    ...PROVISIONS.map((item) =>
      entry('item', item, [isKit(item.id) ? 'Every delver sets out with it' : 'Cleared rooms and shops in Delve']),
    ),
    ...RELIC_STATES.map((state) =>
      entry('condition', state, [`From: ${names(RELICS.all.filter(({ causes }) => causes?.includes(state.id)))}`]),
    ),
  ];
}

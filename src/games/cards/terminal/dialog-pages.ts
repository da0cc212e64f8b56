// A dialog lists every choice for every card of the deck. On the full screen, those are asked in two steps.
import { entryOf, pageOf, type Entry, type Page } from '../../../kit/terminal/page.ts';
import type { CardsView } from '../rules/view.ts';
import { labelOf, textOf } from '../rules/voice.ts';

export function dialogPage({ dialog, deck }: CardsView): Page | undefined {
  if (!dialog) return undefined;
  const page = pageOf(dialog);
  const entries = dialog.options.map(entryOf);
  const of = (type: string): Entry[] => entries.filter(({ command }) => command!.type === type);

  if (of('upgrade').length > 0) {
    const cards = deck.map((card): Entry => {
      const upgrades = of('upgrade').filter(({ command }) => command!.card === card.id);
      const label = `${labelOf(card)}: ${textOf(card)}`;
      return { label, opens: () => ({ title: label, lines: page.lines, entries: upgrades }) };
    });
    return { ...page, entries: [...cards, ...of('skip')] };
  }
  if (of('add').length === 0 || of('remove').length === 0) return page;
  const removal = { label: 'Remove a card instead', opens: () => ({ title: 'Remove a card', entries: of('remove') }) };
  return { ...page, entries: [...of('add'), removal, ...of('skip')] };
}

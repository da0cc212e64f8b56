// A row that is used up, such as a stack that was sold, stays in its place, greyed out. Otherwise the rows below would
// move up, and a second press would land on one that the player never chose.
import type { Talk } from '../state/actor.ts';
import type { Offer } from './script.ts';

type SpentRow = NonNullable<Talk['spent']>[number];

/** A page's offers, with the spent rows back among them. */
export function withSpentRows(offers: readonly Offer[], spent: readonly SpentRow[] = []): readonly Offer[] {
  const rows = [...offers];
  for (const { row, label, note } of spent) rows.splice(row, 0, { id: `spent-${row}`, label, disabled: note });
  return rows;
}

/** The spent rows of a page, after `chosen` has turned its offers from `before` into `after`. */
export function spentRowsAfter(
  chosen: Offer,
  before: readonly Offer[],
  after: readonly Offer[],
  spent: readonly SpentRow[] = [],
): SpentRow[] {
  const lost = before.length - after.length;
  if (after.length === 0) return [];
  if (chosen.spent === undefined || lost <= 0) return [...spent];

  // The rows that went lie together, at or right after the chosen one. Labels tell where, since ids hold bag indexes.
  const at = before.indexOf(chosen);
  const matchesWithout = (start: number): number =>
    before.toSpliced(start, lost).filter(({ label }, row) => label === after[row]?.label).length;
  const starts = [...before.keys()].filter((start) => start > at - lost && start <= Math.min(at + 1, after.length));
  const start = starts.reduce((best, other) => (matchesWithout(other) > matchesWithout(best) ? other : best));

  const shown = withSpentRows(before, spent);
  const note = chosen.spent;
  const gone = before
    .slice(start, start + lost)
    .map((offer) => ({ row: shown.indexOf(offer), label: offer.label, note }));
  return [...spent, ...gone].sort((a, b) => a.row - b.row);
}

import { OUR_ROSTER } from '../content/roster.ts';
import type { Roster } from './roster.ts';

const meanPrices = new WeakMap<Roster, number>();

function meanPrice(roster: Roster): number {
  if (!meanPrices.has(roster)) {
    const wares = [...roster.weapons, ...roster.armor, ...roster.spells];
    const mean = wares.reduce((sum, { cost }) => sum + cost, 0) / wares.length;
    meanPrices.set(roster, wares.length > 0 ? mean : meanPrice(OUR_ROSTER));
  }
  return meanPrices.get(roster)!;
}

/** An amount of gold that suits our prices, in proportion to a roster's. So gold is as scarce with any tables. */
export function wage(roster: Roster, gold: number): number {
  return Math.round((gold * meanPrice(roster)) / meanPrice(OUR_ROSTER));
}

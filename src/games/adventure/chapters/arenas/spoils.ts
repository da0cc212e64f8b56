import { chance, gear, some, type Roll } from '../../engine/items/loot.ts';
import { DANGER } from '../base/journey.ts';

/** Every boss has this among its rewards. */
export const FORTUNE: Roll = { ...some('aether-shield'), given: 'fortune' };

/** A piece of aether gear, from a boss that is met in the last realm or later. */
export function lateAether(kind: 'weapon' | 'shield'): Roll {
  return { ...some(`aether-${kind}`), fromDanger: DANGER.lastRealm };
}

/** What every boss of a dungeon drops, after its own treasures. */
export function spoils(...treasures: Roll[]): Roll[] {
  return [
    ...treasures,
    some('coin', 15, 25),
    some('heart', 2),
    gear('any', { rarity: 0.6, fitting: 1 }),
    chance(0.25, some('aether-gem')),
    FORTUNE,
  ];
}

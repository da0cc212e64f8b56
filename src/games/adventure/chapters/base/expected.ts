// What a hero is expected to bring to each part of the journey.
import type { Price } from '../../../../core/game.ts';
import type { Place } from '../../engine/maps/place.ts';
import { DANGER } from './journey.ts';

export const EXPECTED = [
  { danger: 0, level: 1, weapon: 'wood', hearts: 0 },
  { danger: 1, level: 7, weapon: 'iron', shield: 'iron', hearts: 3 },
  { danger: 2, level: 10, weapon: 'gold', shield: 'iron', hearts: 6 },
  { danger: 3, level: 12, weapon: 'gold', shield: 'gold', hearts: 8 },
  { danger: 4, level: 14, weapon: 'fire', shield: 'gold', hearts: 10 },
  { danger: 5, level: 16, weapon: 'fire', shield: 'gold', hearts: 10 },
  { danger: 6, level: 17, weapon: 'diamond', shield: 'diamond', hearts: 10 },
  { danger: 8, level: 19, weapon: 'ruby', shield: 'diamond', hearts: 10 },
  { danger: 9, level: 20, weapon: 'ruby', shield: 'diamond', hearts: 10 },
];

/** What a hero usually has on meeting some danger. Practice runs start with it. */
export function kitFor(danger: number, ...tools: string[]): Place['kit'] {
  const { level, weapon, shield, hearts } = EXPECTED.findLast((row) => row.danger <= danger)!;
  const isSeasoned = danger >= DANGER.firstRealm;
  const flask = isSeasoned ? 'health-flask-2' : 'health-flask';
  const singles = [`${weapon}-weapon`, ...(shield ? [`${shield}-shield`] : []), 'compass', 'torch', flask, ...tools];
  const counts = {
    ...Object.fromEntries(singles.map((item) => [item, 1])),
    ...(hearts > 0 && { 'max-health': hearts }),
    ...(isSeasoned && { 'fire-wave-2': 1, pet: 1, smash: 1, charge: 20 }),
  };
  return { level, items: Object.entries(counts).map(([item, count]): Price => ({ item, count })), isSeasoned };
}

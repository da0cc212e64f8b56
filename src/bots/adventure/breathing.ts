import type { Tactic } from './tactic.ts';

/** When the quest line calls for air, that comes before any fight or loot. */
export function breathing(): Tactic {
  return { before: ({ view: { goal } }) => (goal.quest === 'air' && goal.target ? { goTo: goal.target } : undefined) };
}

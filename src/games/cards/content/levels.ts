import type { Difficulty } from '../../../core/game.ts';
import type { Modifier, Perks } from '../rules/perks.ts';

function level(name: string, text: string, adds: Partial<Perks>): Modifier {
  return { id: name.toLowerCase(), name, text, adds };
}

/** By number. Level 0 stands apart; each of the others also has the rules of those from 1 up to it. */
export const LEVELS: readonly Modifier[] = [
  level('Rehearsal', "Foes' base attack is 2 lower, and they have 15% less health", {
    foeAttack: -2,
    enemyHealthPercent: -15,
    bossHealthPercent: -15,
  }),
  level('Street', 'The usual rules', {}),
  level('Barn', 'Enemies and elites have 20% more health', { enemyHealthPercent: 20 }),
  level('Tavern', 'Bosses have 20% more health', { bossHealthPercent: 20 }),
  level('Fair', 'Heal 3 less after an enemy', { restHeal: -3 }),
  level('Harbour', "Foes' base attack is 2 higher", { foeAttack: 2 }),
  level('Guildhall', 'Foes have 8% more health for each floor below them', { healthPerFloor: 8 }),
  level('Theatre', 'Rewards offer two cards, not three, and foes start with a tenth of their health as block', {
    choices: -1,
    foeStartBlock: 10,
  }),
  level('Cathedral', 'Attacks grow by 5 each loop, not 3', { foeGrowth: 2 }),
  level('Palace', '5 less maximum health', { maxHealth: -5 }),
  level('Legend', 'Foes have another 12% more health for each floor, and their base attack is 4 higher again', {
    healthPerFloor: 12,
    foeAttack: 4,
  }),
];

export const TOP_LEVEL = LEVELS.length - 1;

export const LEVEL_OF: Readonly<Record<Difficulty, number>> = { easy: 0, normal: 1, hard: 5 };

export function rulesOfLevel(number: number): Modifier[] {
  return LEVELS.slice(Math.min(1, number), number + 1);
}

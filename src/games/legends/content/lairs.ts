import type { MonsterRow } from '../rules/roster.ts';

/** What a boss does instead of attacking, every few rounds. */
export interface SpecialMove {
  readonly name: string;
  readonly every: number;
  /** Of the boss's usual power. */
  readonly percent: number;
  readonly hitsAll: boolean;
  /** Whether a hit also takes half of the hero's mana. */
  readonly drainsMana: boolean;
}

/** A map of Monsters and Heroes, and the boss whose lair it holds. */
export interface Lair {
  readonly id: string;
  readonly name: string;
  readonly boss: MonsterRow;
  /** The boss's health for each hero in the party, as a percentage of a monster's of its level. */
  readonly healthPerHero: number;
  readonly move: SpecialMove;
}

export const LAIRS: readonly Lair[] = [
  {
    id: 'thornwood',
    name: 'Thornwood',
    boss: { name: 'Queen Carapace', family: 'exoskeleton', level: 4, damage: 950, defense: 1200, dodge: 4 },
    healthPerHero: 80,
    move: { name: 'Crush', every: 3, percent: 220, hitsAll: false, drainsMana: false },
  },
  {
    id: 'mistfen',
    name: 'Mistfen',
    boss: { name: 'The Drowned King', family: 'spirit', level: 7, damage: 2600, defense: 700, dodge: 70 },
    healthPerHero: 80,
    move: { name: 'Dirge', every: 3, percent: 70, hitsAll: true, drainsMana: true },
  },
  {
    id: 'cinder-peaks',
    name: 'Cinder Peaks',
    boss: { name: 'Vorrathane', family: 'dragon', level: 10, damage: 3600, defense: 1200, dodge: 20 },
    healthPerHero: 90,
    move: { name: 'Inferno', every: 3, percent: 130, hitsAll: true, drainsMana: false },
  },
];

export function describeMove({ name, every, percent, hitsAll, drainsMana }: SpecialMove): string {
  const drain = drainsMana ? ', and takes half their mana' : '';
  return `Every ${every} rounds, ${name} hits ${hitsAll ? 'all heroes' : 'one hero'} at ${percent}% power${drain}.`;
}

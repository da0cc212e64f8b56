import type { Difficulty } from '../../../core/game.ts';
import type { MonsterRow } from '../rules/roster.ts';

/** What a boss does instead of attacking, every few rounds. */
export interface SpecialMove {
  readonly name: string;
  readonly every: number;
  /** Of the boss's usual power. */
  readonly percent: number;
  /** Whether it marks both rows, or only the front one. */
  readonly hitsAll: boolean;
  /** Whether a hit also takes half of the hero's mana. */
  readonly drainsMana: boolean;
}

/** A map of Monsters and Heroes, and the boss whose lair it holds. */
export interface Lair {
  readonly id: string;
  readonly name: string;
  /** What sets the land apart, in a sentence. The next four fields make it so. */
  readonly rule: string;
  /** How many steps away the fog lifts. */
  readonly sight: number;
  /** Its rough ground, and the percentages of health and mana that each step onto it takes. */
  readonly rough: { readonly name: string; readonly health: number; readonly mana: number };
  /** The percentages that heroes regain after each round of a battle. */
  readonly regained: { readonly health: number; readonly mana: number };
  /** The rounds of a battle before its monsters begin to rage. */
  readonly calmRounds: number;
  readonly boss: MonsterRow;
  /** The boss's health for each hero in the party, as a percentage of a monster's of its level. */
  readonly healthPerHero: number;
  readonly move: SpecialMove;
}

export const LAIRS: readonly Lair[] = [
  {
    id: 'thornwood',
    name: 'Thornwood',
    rule: 'Brambles tear at all who push through them.',
    sight: 3,
    rough: { name: 'brambles', health: 12, mana: 0 },
    regained: { health: 10, mana: 10 },
    calmRounds: 3,
    boss: { name: 'Queen Carapace', family: 'exoskeleton', level: 4, damage: 950, defense: 1200, dodge: 4 },
    healthPerHero: 90,
    move: { name: 'Crush', every: 3, percent: 220, hitsAll: false, drainsMana: false },
  },
  {
    id: 'mistfen',
    name: 'Mistfen',
    rule: 'The mist hides the way, and no mana comes back in battle.',
    sight: 2,
    rough: { name: 'the bog', health: 0, mana: 20 },
    regained: { health: 10, mana: 0 },
    calmRounds: 3,
    boss: { name: 'The Drowned King', family: 'spirit', level: 7, damage: 1900, defense: 700, dodge: 70 },
    healthPerHero: 100,
    move: { name: 'Dirge', every: 3, percent: 70, hitsAll: true, drainsMana: true },
  },
  {
    id: 'cinder-peaks',
    name: 'Cinder Peaks',
    rule: 'In the heat, wounds close at half the pace.',
    sight: 3,
    rough: { name: 'embers', health: 20, mana: 0 },
    regained: { health: 5, mana: 10 },
    calmRounds: 4,
    boss: { name: 'Vorrathane', family: 'dragon', level: 10, damage: 3000, defense: 1200, dodge: 20 },
    healthPerHero: 110,
    move: { name: 'Inferno', every: 3, percent: 130, hitsAll: true, drainsMana: false },
  },
];

/** The monsters' health and damage, in percent of their rows'. */
export const DANGERS: Readonly<Record<Difficulty, { readonly health: number; readonly damage: number }>> = {
  easy: { health: 100, damage: 75 },
  normal: { health: 100, damage: 93 },
  hard: { health: 145, damage: 155 },
};

export function describeMove({ name, every, percent, hitsAll, drainsMana }: SpecialMove): string {
  const drain = drainsMana ? ', and takes half their mana' : '';
  return `Every ${every} rounds, ${name} hits ${hitsAll ? 'both rows' : 'the front row'} at ${percent}% power${drain}.`;
}

/** What a step onto rough ground takes. */
export function describeToll({ health, mana }: Lair['rough']): string {
  return health > 0 ? `${health}% of health` : `${mana}% of mana`;
}

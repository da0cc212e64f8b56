import type { Family } from '../rules/roster.ts';

interface Trait {
  readonly name: string;
  readonly family: Family;
  /** Monsters have it from this level on. */
  readonly level: number;
  /** What it does in each game. */
  readonly valor: string;
  readonly party?: string;
}

/** The attack that each family marks a round ahead, every other round, with its force in percent of a plain blow. */
export const MARKED_ATTACKS = {
  dragon: {
    name: 'Breath',
    percent: 180,
    valor: 'Marks a column, two cells long. Step aside.',
    party: 'Marks the fuller row.',
  },
  exoskeleton: {
    name: 'Sweep',
    percent: 220,
    valor: 'Marks a row next to it. Step back, or draw level.',
    party: 'Marks the front row.',
  },
  spirit: {
    name: 'Hex',
    percent: 170,
    valor: 'Marks one cell, up to three away.',
    party: 'Marks the back row.',
  },
} as const satisfies Record<Family, object>;

export const TRAITS = {
  frenzy: { name: 'Frenzy', family: 'dragon', level: 4, valor: 'Below half health, it hits 30% harder.' },
  wings: {
    name: 'Wings',
    family: 'dragon',
    level: 7,
    valor: 'It advances two cells a round.',
    party: 'It goes for the weakest hero, in either row.',
  },
  shell: {
    name: 'Shell',
    family: 'exoskeleton',
    level: 4,
    valor: 'Weapons deal 30% less, except from the side or while it is exposed.',
    party: 'Weapons deal 30% less, except while it is exposed.',
  },
  steadfast: {
    name: 'Steadfast',
    family: 'exoskeleton',
    level: 7,
    valor: 'A stun only breaks its mark, and it still strikes.',
  },
  drain: { name: 'Drain', family: 'spirit', level: 4, valor: "Its Hex takes half of a hero's mana." },
  veil: { name: 'Veil', family: 'spirit', level: 7, valor: 'Weapons deal 30% less, unless it burns or is chilled.' },
} as const satisfies Record<string, Trait>;

export type TraitId = keyof typeof TRAITS;

export function hasTrait(monster: { readonly family: Family; readonly level: number }, id: TraitId): boolean {
  return TRAITS[id].family === monster.family && monster.level >= TRAITS[id].level;
}

/** A monster's marked attack and then its traits, each as a name and a sentence. */
export function waysOf(
  monster: { readonly family: Family; readonly level: number },
  game: 'valor' | 'party',
): { readonly name: string; readonly text: string }[] {
  const traits = (Object.keys(TRAITS) as TraitId[]).filter((id) => hasTrait(monster, id)).map((id) => TRAITS[id]);
  return [MARKED_ATTACKS[monster.family], ...traits].map((way: Pick<Trait, 'name' | 'valor' | 'party'>) => ({
    name: way.name,
    text: way[game] ?? way.valor,
  }));
}

/** The numbers of a run. An augment or a level of difficulty is a list of amounts to add to them. */
export const BASE_PERKS = {
  maxHealth: 50,
  handSize: 5,
  attackBonus: 0,
  defenseBonus: 0,
  grooveBonus: 0,
  grooveLimit: 3,
  /** How much Groove a wrong opening costs. */
  grooveLoss: 9,
  echoBonus: 3,
  climbBlock: 0,
  fallDamage: 0,
  /** Added to each card of a full tune that has no shape. */
  shapelessBonus: 0,
  startBlock: 0,
  startEarworm: 0,
  thorns: 0,
  restHeal: 5,
  startUpgrades: 0,
  startRares: 0,
  choices: 3,
  foeAttack: 0,
  /** Added to a foe's attacks each time its loop of moves comes round. */
  foeGrowth: 3,
  foeStartBlock: 0,
  enemyHealthPercent: 100,
  bossHealthPercent: 100,
};

export type Perks = Readonly<typeof BASE_PERKS>;

export interface Modifier {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly keywords?: readonly string[];
  readonly adds: Partial<Perks>;
}

export function perksWith(modifiers: readonly Modifier[]): Perks {
  const perks = { ...BASE_PERKS };
  for (const { adds } of modifiers) {
    for (const [name, amount] of Object.entries(adds)) perks[name as keyof Perks] += amount;
  }
  return perks;
}

/** The numbers of a run. An augment, a level of difficulty or a musician has a list of amounts to add to them. */
export const BASE_PERKS = {
  maxHealth: 50,
  handSize: 5,
  /** Cards more in the hand after a tune with a shape. */
  shapeDraw: 0,
  /** In tenths. */
  hype: 0,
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
  /** In percent of its health. */
  foeStartBlock: 0,
  enemyHealthPercent: 100,
  bossHealthPercent: 100,
  /** Added to both of those for each floor below the foe's. */
  healthPerFloor: 0,
};

export type Perks = Readonly<typeof BASE_PERKS>;

/** The perks that an event may change for the rest of a run. */
export const GAINS = [
  'maxHealth',
  'hype',
  'attackBonus',
  'defenseBonus',
  'echoBonus',
  'grooveLimit',
  'startBlock',
  'startEarworm',
  'thorns',
  'restHeal',
  'foeAttack',
] as const;
export type Gain = (typeof GAINS)[number];

export interface Modifier {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly keywords?: readonly string[];
  readonly adds: Partial<Perks>;
}

export function perksWith(modifiers: readonly Pick<Modifier, 'adds'>[]): Perks {
  const perks = { ...BASE_PERKS };
  for (const { adds } of modifiers) {
    for (const name of Object.keys(adds) as (keyof Perks)[]) perks[name] += adds[name]!;
  }
  return perks;
}

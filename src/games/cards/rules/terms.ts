// The words for what a deal gives and takes.
import { CARDS } from '../content/cards.ts';
import { hypeText } from './band.ts';
import type { Terms } from './encounter.ts';
import type { Gain } from './perks.ts';
import { keywordIdsOf, plainCopy, textOf } from './voice.ts';

/** One sentence of a deal. Without a tone, it may be either a gift or a price. */
export interface Clause {
  readonly text: string;
  readonly tone?: 'good' | 'bad';
  readonly keywords?: readonly string[];
}

const signed = (amount: number): string => (amount > 0 ? `+${amount}` : String(amount));
const toneOf = (isGood: boolean): Clause['tone'] => (isGood ? 'good' : 'bad');

const GAIN_WORDS: Readonly<Record<Gain, readonly [text: (amount: number) => string, ...keywords: string[]]>> = {
  maxHealth: [(amount) => `${signed(amount)} maximum health`],
  hype: [(amount) => `${amount > 0 ? '+' : ''}${hypeText(amount)} Hype`, 'hype'],
  attackBonus: [(amount) => `Attacks ${signed(amount)}`],
  defenseBonus: [(amount) => `Defense cards ${signed(amount)}`],
  echoBonus: [(amount) => `Echo gives ${amount} more`, 'echo'],
  grooveLimit: [(amount) => `Groove goes ${amount} higher`, 'groove'],
  startBlock: [(amount) => `Start fights with ${amount} block`, 'block'],
  startEarworm: [(amount) => `Foes start with ${amount} Earworm`, 'earworm'],
  thorns: [(amount) => `Always have ${amount} Thorns`, 'thorns'],
  restHeal: [(amount) => `${signed(amount)} health after each enemy`],
  foeAttack: [(amount) => `Foes' base attack ${signed(amount)}`],
};

const STEP_TEXTS = {
  upgrade: ['Upgrade a card', 'Upgrade # cards'],
  remove: ['Remove a card', 'Remove # cards'],
  copy: ['Copy a card', 'Copy # cards'],
  rare: ['Learn a rare card', 'Learn # rare cards'],
  band: ['A musician offers to join', '# musicians offer to join'],
} as const;

function gainClauses(gains: Terms['gains'] = {}): Clause[] {
  return Object.entries(gains).flatMap(([gain, amount]) => {
    const [text, ...keywords] = GAIN_WORDS[gain as Gain];
    return amount ? { text: text(amount), tone: toneOf(gain === 'foeAttack' ? amount < 0 : amount > 0), keywords } : [];
  });
}

function cardClause(id: string): Clause {
  const kind = CARDS.get(id);
  return {
    text: `Add ${kind.name} ♪${kind.note} (${textOf(plainCopy(kind))})`,
    tone: toneOf(kind.rarity !== 'nuisance'),
    keywords: keywordIdsOf(plainCopy(kind)),
  };
}

function sideClauses(side: string, terms: Terms): Clause[] {
  return clausesOf(terms).map((clause, at) => (at === 0 ? { ...clause, text: `${side}: ${clause.text}` } : clause));
}

/** Everything that a deal gives and takes. */
export function clausesOf({ coins, health, gains, card, transpose, steps = [], gamble }: Terms): Clause[] {
  const clauses = [...new Set(steps)].map((step): Clause => {
    const count = steps.filter((each) => each === step).length;
    return { text: STEP_TEXTS[step][count > 1 ? 1 : 0].replace('#', String(count)), tone: 'good' };
  });
  for (const clause of gainClauses(gains)) clauses.push({ ...clause, text: `${clause.text} for the run` });
  if (card !== undefined) clauses.push(cardClause(card));
  if (transpose) {
    const way = transpose > 0 ? 'up, and ♪5 becomes ♪1' : 'down, and ♪1 becomes ♪5';
    clauses.push({ text: `Every card goes one note ${way}` });
  }
  if (health)
    clauses.push({ text: health > 0 ? `Heal ${health}` : `Lose ${-health} health`, tone: toneOf(health > 0) });
  if (coins) clauses.push({ text: `${coins > 0 ? 'Gain' : 'Pay'} ${Math.abs(coins)} coins`, tone: toneOf(coins > 0) });
  if (gamble) {
    clauses.push({ text: 'Toss a coin' }, ...sideClauses('Heads', gamble.heads), ...sideClauses('Tails', gamble.tails));
  }
  return clauses;
}

export function describeGains(gains: Terms['gains']): string[] {
  return gainClauses(gains).map(({ text }) => text);
}

export function describeTerms(terms: Terms): string {
  return clausesOf(terms)
    .map(({ text }) => text)
    .join('. ');
}

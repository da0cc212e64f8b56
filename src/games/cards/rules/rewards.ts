import { refuse, type Result } from '../../../core/game.ts';
import { CARDS } from '../content/cards.ts';
import { moveOn } from './agenda.ts';
import { BAND_SIZE } from './band.ts';
import { MOST_UPGRADES, type Card, type Upgrade } from './card.ts';
import { cardOf, perksOf, type Gig, type Step } from './gig.ts';
import { plainCopy, upgraded } from './voice.ts';

export const SMALLEST_DECK = 5;

export const DECK_TOO_SMALL = `A deck needs at least ${SMALLEST_DECK} cards.`;
const NOT_IN_DECK = refuse('That card is not in your deck.');

/** Makes a change that may move the maximum health. What is gained comes filled. */
export function keepingHealth(gig: Gig, change: () => void): void {
  const before = perksOf(gig).maxHealth;
  change();
  const { maxHealth } = perksOf(gig);
  gig.health = Math.min(maxHealth, gig.health + Math.max(0, maxHealth - before));
}

export function takeAugment(gig: Gig, augment: string): Result {
  keepingHealth(gig, () => (gig.augment = augment));
  const { startUpgrades, startRares } = perksOf(gig);
  return moveOn(gig, ...Array<Step>(startRares).fill('rare'), ...Array<Step>(startUpgrades).fill('upgrade'));
}

/** Why a card cannot take an upgrade, if it cannot. */
export function upgradeFault(card: Card, upgrade: Upgrade, note?: number): string | undefined {
  if (card.upgrades.length >= MOST_UPGRADES) return `A card takes at most ${MOST_UPGRADES} upgrades.`;
  if (upgrade.trait && card.upgrades.includes(upgrade.id)) return `It is already ${upgrade.name}.`;
  if (upgrade.retunes) return note === undefined || note === card.note ? 'Choose another note for it.' : undefined;
  return note === undefined ? undefined : `${upgrade.name} does not change the note.`;
}

export function upgradeCard(gig: Gig, id: number, upgrade: Upgrade, note?: number): Result {
  const card = cardOf(gig, id);
  if (!card) return NOT_IN_DECK;
  const fault = upgradeFault(card, upgrade, note);
  if (fault) return refuse(fault);
  gig.deck[gig.deck.indexOf(card)] = upgraded(card, upgrade.id, note);
  return moveOn(gig);
}

export function learn(gig: Gig, kind: string): void {
  gig.deck.push(plainCopy(CARDS.get(kind), gig.nextCard++));
}

export function copyCard(gig: Gig, id: number): Result {
  const card = cardOf(gig, id);
  if (!card) return NOT_IN_DECK;
  gig.deck.push({ ...card, id: gig.nextCard++, upgrades: [...card.upgrades] });
  return moveOn(gig);
}

export function removeCard(gig: Gig, id: number): Result {
  if (!cardOf(gig, id)) return NOT_IN_DECK;
  if (gig.deck.length <= SMALLEST_DECK) return refuse(DECK_TOO_SMALL);
  gig.deck = gig.deck.filter((card) => card.id !== id);
  return moveOn(gig);
}

/** Seats a musician, in the place of `leaving` if the band is full. Returns why it cannot be done, if it cannot. */
export function seat(gig: Gig, id: string, leaving?: string): string | undefined {
  const isFull = gig.band.length >= BAND_SIZE;
  if (!isFull && leaving !== undefined) return 'The band has a free place, so nobody need leave.';
  const place = isFull ? gig.band.findIndex((member) => member.id === leaving) : gig.band.length;
  if (place < 0) return 'The band is full. Name a member to replace.';
  gig.band[place] = { id, tally: 0 };
  return undefined;
}

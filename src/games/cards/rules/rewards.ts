import { OK, refuse, type Result } from '../../../core/game.ts';
import { shuffled, stream } from '../../../core/random.ts';
import { AUGMENTS } from '../content/augments.ts';
import { CARDS } from '../content/cards.ts';
import { UPGRADES } from '../content/upgrades.ts';
import { MOST_UPGRADES, type Card, type Upgrade } from './card.ts';
import { beginFight } from './fight.ts';
import { isBossFloor } from './foe.ts';
import { cardOf, perksOf, type Gig, type Phase } from './gig.ts';
import { plainCopy, upgraded } from './voice.ts';

export const SMALLEST_DECK = 5;

function cardsOnOffer(gig: Gig, rarity: 'common' | 'rare'): string[] {
  const isOwned = (id: string): boolean => gig.deck.some((card) => card.kind === id);
  const pool = CARDS.all.filter((kind) => kind.rarity === rarity && (rarity === 'common' || !isOwned(kind.id)));
  const offer = shuffled(stream(gig.seed, `cards ${gig.floor}`), pool).slice(0, perksOf(gig).choices);
  return offer.map((kind) => kind.id);
}

function offerUpgrades(gig: Gig, left: number): void {
  const others = UPGRADES.all.filter((upgrade) => !upgrade.staple);
  const drawn = shuffled(stream(gig.seed, `upgrades ${gig.floor} ${left}`), others).slice(0, 2);
  const offer = UPGRADES.all.filter((upgrade) => upgrade.staple === true || drawn.includes(upgrade));
  gig.phase = { name: 'upgrade', offer: offer.map((upgrade) => upgrade.id), left };
}

function offerCards(gig: Gig, rarity: 'common' | 'rare'): void {
  gig.phase = { name: 'reward', offer: cardsOnOffer(gig, rarity), mayRemove: rarity === 'common' };
}

export function offerAugments(seed: string): Phase {
  return { name: 'augment', offer: shuffled(stream(seed, 'augments'), AUGMENTS.ids).slice(0, 3) };
}

/** An augment that was put off comes between the first fight and its rewards, which its own gifts then precede. */
export function takeAugment(gig: Gig, augment: string): void {
  const before = perksOf(gig).maxHealth;
  gig.augment = augment;
  const { maxHealth, startUpgrades, startRares } = perksOf(gig);
  gig.health = Math.min(maxHealth, gig.health + Math.max(0, maxHealth - before));
  const upgrades = startUpgrades + (gig.floor > 0 ? 1 : 0);
  if (startRares > 0) offerCards(gig, 'rare');
  else if (upgrades > 0) offerUpgrades(gig, upgrades);
  else beginFight(gig);
}

export function winFight(gig: Gig, health: number): void {
  const { maxHealth, restHeal } = perksOf(gig);
  const wasBoss = isBossFloor(gig.floor);
  gig.health = wasBoss ? maxHealth : Math.min(maxHealth, health + restHeal);
  if (gig.floor === gig.foes.length) {
    gig.phase = { name: 'won', trophy: gig.tavern ? null : (cardsOnOffer(gig, 'rare')[0] ?? null) };
  } else if (wasBoss) {
    offerCards(gig, 'rare');
  } else if (gig.augment === null) {
    gig.phase = offerAugments(gig.seed);
  } else {
    offerUpgrades(gig, 1);
  }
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
  if (!card) return refuse('That card is not in your deck.');
  const fault = upgradeFault(card, upgrade, note);
  if (fault) return refuse(fault);
  gig.deck[gig.deck.indexOf(card)] = upgraded(card, upgrade.id, note);
  return moveOn(gig);
}

export function addCard(gig: Gig, kind: string): Result {
  gig.deck.push(plainCopy(CARDS.get(kind), gig.nextCard++));
  return moveOn(gig);
}

export function removeCard(gig: Gig, id: number): Result {
  if (!cardOf(gig, id)) return refuse('That card is not in your deck.');
  if (gig.deck.length <= SMALLEST_DECK) return refuse(`A deck needs at least ${SMALLEST_DECK} cards.`);
  gig.deck = gig.deck.filter((card) => card.id !== id);
  return moveOn(gig);
}

/** Leaves a choice behind, made or skipped. */
export function moveOn(gig: Gig): Result {
  const { phase } = gig;
  if (phase.name === 'upgrade' && phase.left > 1) offerUpgrades(gig, phase.left - 1);
  else if (phase.name === 'upgrade' && gig.floor > 0) offerCards(gig, 'common');
  else if (phase.name === 'reward' && !phase.mayRemove && gig.floor === 1) offerUpgrades(gig, 1);
  else beginFight(gig);
  return OK;
}

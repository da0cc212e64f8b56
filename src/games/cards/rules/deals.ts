// The choices of events, camps and shops. A deal is data, so its words, its price and a bot's opinion all come from it.
import { OK, refuse, type Result } from '../../../core/game.ts';
import { happens, stream } from '../../../core/random.ts';
import { moveOn } from './agenda.ts';
import { MOST_UPGRADES } from './card.ts';
import type { Deal, Terms } from './encounter.ts';
import { perksOf, type Gig, type Step, type Ware } from './gig.ts';
import type { Gain } from './perks.ts';
import { DECK_TOO_SMALL, SMALLEST_DECK, keepingHealth, learn, seat } from './rewards.ts';
import { describeTerms } from './terms.ts';
import { NOTES } from './tune.ts';

/** No deal takes the maximum health below this. */
const FRAILEST = 15;

export const SERVICES: Readonly<Record<string, Deal>> = {
  upgrade: { name: 'A lesson', steps: ['upgrade'] },
  removal: { name: 'An eraser', steps: ['remove'] },
  pie: { name: 'A hot pie', health: 15 },
};

/** Why a deal cannot be struck, if it cannot. */
export function dealFault(gig: Gig, terms: Terms): string | undefined {
  const { coins = 0, health = 0, gains = {}, steps = [], gamble } = terms;
  const { maxHealth } = perksOf(gig);
  if (gig.coins + coins < 0) return `You need ${-coins - gig.coins} more coins.`;
  if (gig.health + health < 1 || maxHealth + (gains.maxHealth ?? 0) < FRAILEST) return 'You have too little health.';
  if (health > 0 && gig.health === maxHealth && !terms.gains && !terms.card) return 'You are at full health.';
  if (gig.deck.length - steps.filter((step) => step === 'remove').length < SMALLEST_DECK) return DECK_TOO_SMALL;
  const isPolished = gig.deck.every((card) => card.upgrades.length >= MOST_UPGRADES);
  if (isPolished && steps.includes('upgrade')) return 'No card can take another upgrade.';
  return gamble && dealFault(gig, gamble.tails);
}

/** Does what is done at once, and returns the choices that follow. */
function settle(gig: Gig, terms: Terms): Step[] {
  const { coins = 0, health = 0, gains = {}, card, transpose = 0, steps = [], gamble } = terms;
  gig.coins += coins;
  gig.health = Math.min(perksOf(gig).maxHealth, gig.health + health);
  keepingHealth(gig, () => {
    for (const [gain, amount] of Object.entries(gains))
      gig.gains[gain as Gain] = (gig.gains[gain as Gain] ?? 0) + amount;
  });
  for (const each of gig.deck) each.note = NOTES.at((each.note - 1 + transpose) % NOTES.length)!;
  if (card !== undefined) learn(gig, card);
  if (!gamble) return [...steps];
  const isHeads = happens(stream(gig.seed, `toss ${gig.floor}`), 0.5);
  gig.agenda.unshift(...settle(gig, isHeads ? gamble.heads : gamble.tails));
  gig.phase = {
    name: 'toss',
    text: `${isHeads ? 'Heads!' : 'Tails.'} ${describeTerms(isHeads ? gamble.heads : gamble.tails)}.`,
  };
  return [];
}

export function strikeDeal(gig: Gig, terms: Terms): Result {
  const fault = dealFault(gig, terms);
  if (fault) return refuse(fault);
  const steps = settle(gig, terms);
  return terms.gamble ? OK : moveOn(gig, ...steps);
}

function termsOf({ type, id, price }: Ware): Terms {
  return { ...(type === 'service' && SERVICES[id]), ...(type === 'card' && { card: id }), coins: -price };
}

export function wareFault(gig: Gig, ware: Ware): string | undefined {
  return ware.isSold ? 'Sold.' : dealFault(gig, termsOf(ware));
}

export function buy(gig: Gig, ware: Ware, leaving?: string): Result {
  const fault = wareFault(gig, ware) ?? (ware.type === 'musician' ? seat(gig, ware.id, leaving) : undefined);
  if (fault) return refuse(fault);
  ware.isSold = true;
  return moveOn(gig, ...settle(gig, termsOf(ware)), 'shop');
}

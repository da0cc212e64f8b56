// What happens between fights is a list of steps. A reward or a deal puts its own at the front.
import { OK, type Result } from '../../../core/game.ts';
import { beginFight } from './fight.ts';
import { foeOf, perksOf, type Gig, type Phase, type Step } from './gig.ts';
import { augmentsOnOffer, cardsOnOffer, encounterOnOffer, musiciansOnOffer, upgradesOnOffer } from './offers.ts';
import { PAY, doorsOf } from './road.ts';
import type { Standing } from './standing.ts';

const REWARDS = {
  enemy: ['upgrade', 'common'],
  elite: ['band', 'upgrade', 'common'],
  boss: ['rare', 'band'],
} as const;

function phaseOf(gig: Gig, step: Exclude<Step, 'fight'>): Phase {
  switch (step) {
    case 'augment':
      return { name: 'augment', offer: augmentsOnOffer(gig.seed) };
    case 'upgrade':
      return { name: 'upgrade', offer: upgradesOnOffer(gig) };
    case 'common':
    case 'rare':
      return { name: 'reward', offer: cardsOnOffer(gig, step), mayRemove: step === 'common' };
    case 'band':
      return { name: 'band', offer: musiciansOnOffer(gig) };
    case 'remove':
    case 'copy':
    case 'shop':
      return { name: step };
    case 'camp':
      return { name: 'event', id: 'camp' };
    case 'event':
      return { name: 'event', id: encounterOnOffer(gig) };
  }
}

/** Leaves a choice behind, made or skipped, for `first` and then the rest of the agenda. After that come the doors. */
export function moveOn(gig: Gig, ...first: readonly Step[]): Result {
  gig.agenda.unshift(...first);
  const step = gig.agenda.shift();
  if (step === 'fight' || (!step && gig.floor === 0)) beginFight(gig);
  else gig.phase = step ? phaseOf(gig, step) : { name: 'road', doors: doorsOf(gig) };
  return OK;
}

export function winFight(gig: Gig, { health, coins }: Standing): void {
  const { maxHealth, restHeal } = perksOf(gig);
  const { rank } = foeOf(gig);
  gig.health = rank === 'boss' ? maxHealth : Math.min(maxHealth, health + Math.max(0, restHeal));
  gig.coins = coins + PAY[rank] + gig.purse;
  gig.purse = 0;
  if (gig.floor === gig.foes.length) {
    gig.phase = { name: 'won', trophy: gig.tavern ? null : (cardsOnOffer(gig, 'rare')[0] ?? null) };
  } else {
    moveOn(gig, ...(gig.augment === null ? (['augment'] as const) : []), ...REWARDS[rank]);
  }
}

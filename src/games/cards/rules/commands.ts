import * as z from 'zod/mini';
import { OK, refuse, type Emit, type Result } from '../../../core/game.ts';
import { whole } from '../../../core/schema.ts';
import { UPGRADES } from '../content/upgrades.ts';
import type { CardsEvent } from './events.ts';
import { place, playTurn, takeBack } from './fight.ts';
import type { Fight, Gig } from './gig.ts';
import { addCard, moveOn, removeCard, takeAugment, upgradeCard, winFight } from './rewards.ts';

const card = whole();
const slot = whole(0, 2);

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('augment'), augment: z.string() }),
  z.object({ type: z.literal('place'), card, slot: z.optional(slot) }),
  z.object({ type: z.literal('take-back'), slot }),
  z.object({ type: z.literal('perform') }),
  z.object({ type: z.literal('upgrade'), card, upgrade: z.string(), note: z.optional(whole(1, 5)) }),
  z.object({ type: z.literal('add'), kind: z.string() }),
  z.object({ type: z.literal('remove'), card }),
  z.object({ type: z.literal('skip') }),
  z.object({ type: z.literal('give-up') }),
]);

export type CardsCommand = z.infer<typeof commandSchema>;

export function obey(gig: Gig, command: CardsCommand, emit: Emit<CardsEvent>): Result {
  const { phase } = gig;
  if (phase.name === 'won' || phase.name === 'lost') return refuse('This run is over.');
  switch (command.type) {
    case 'augment':
      if (phase.name !== 'augment' || !phase.offer.includes(command.augment)) return notOnOffer('augment');
      takeAugment(gig, command.augment);
      return OK;
    case 'place':
      return phase.name === 'fight' ? place(phase, command.card, command.slot) : NO_FIGHT;
    case 'take-back':
      return phase.name === 'fight' ? takeBack(phase, command.slot) : NO_FIGHT;
    case 'perform':
      return phase.name === 'fight' ? performTune(gig, phase, emit) : NO_FIGHT;
    case 'upgrade':
      if (phase.name !== 'upgrade' || !phase.offer.includes(command.upgrade)) return notOnOffer('upgrade');
      return upgradeCard(gig, command.card, UPGRADES.get(command.upgrade), command.note);
    case 'add':
      if (phase.name !== 'reward' || !phase.offer.includes(command.kind)) return notOnOffer('card');
      return addCard(gig, command.kind);
    case 'remove':
      if (phase.name !== 'reward' || !phase.mayRemove) return refuse('No card can be removed now.');
      return removeCard(gig, command.card);
    case 'skip':
      if (phase.name === 'augment' && gig.floor > 0) return refuse('An augment can be put off only once.');
      return phase.name === 'fight' ? refuse('There is nothing to skip.') : moveOn(gig);
    case 'give-up':
      if (gig.floor === 0) return refuse('The run has not begun.');
      lose(gig, emit);
      return OK;
  }
}

const NO_FIGHT = refuse('There is no fight now. Answer the dialog first.');

function notOnOffer(what: string): Result {
  return refuse(`That ${what} is not on offer.`);
}

function performTune(gig: Gig, fight: Fight, emit: Emit<CardsEvent>): Result {
  playTurn(gig, fight, emit);
  const { health, foeHealth } = fight.standing;
  if (health === 0) {
    lose(gig, emit);
  } else if (foeHealth === 0) {
    winFight(gig, health);
    emit({ type: 'victory', healed: gig.health - health });
  }
  return OK;
}

function lose(gig: Gig, emit: Emit<CardsEvent>): void {
  gig.health = 0;
  gig.phase = { name: 'lost' };
  emit({ type: 'defeat' });
}

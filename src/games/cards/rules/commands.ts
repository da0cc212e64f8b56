import * as z from 'zod/mini';
import { OK, refuse, type Emit, type Result } from '../../../core/game.ts';
import { whole } from '../../../core/schema.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { UPGRADES } from '../content/upgrades.ts';
import { moveOn, winFight } from './agenda.ts';
import { buy, strikeDeal } from './deals.ts';
import type { CardsEvent } from './events.ts';
import { place, playTurn, takeBack } from './fight.ts';
import type { Door, Fight, Gig } from './gig.ts';
import { BOSS_EVERY } from './foe.ts';
import { waresOnOffer } from './offers.ts';
import { copyCard, learn, removeCard, seat, takeAugment, upgradeCard } from './rewards.ts';
import { PURSE } from './road.ts';

const card = whole();
const slot = whole(0, 2);
/** The member who leaves a full band. */
const replace = z.optional(z.string());

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('augment'), augment: z.string() }),
  z.object({ type: z.literal('place'), card, slot: z.optional(slot) }),
  z.object({ type: z.literal('take-back'), slot }),
  z.object({ type: z.literal('perform') }),
  z.object({ type: z.literal('upgrade'), card, upgrade: z.string(), note: z.optional(whole(1, 5)) }),
  z.object({ type: z.literal('add'), kind: z.string() }),
  z.object({ type: z.literal('remove'), card }),
  z.object({ type: z.literal('copy'), card }),
  z.object({ type: z.literal('hire'), musician: z.string(), replace }),
  z.object({ type: z.literal('enter'), door: whole() }),
  z.object({ type: z.literal('choose'), option: whole() }),
  z.object({ type: z.literal('buy'), ware: whole(), replace }),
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
      return takeAugment(gig, command.augment);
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
      learn(gig, command.kind);
      return moveOn(gig);
    case 'remove': {
      const mayRemove = phase.name === 'remove' || (phase.name === 'reward' && phase.mayRemove);
      return mayRemove ? removeCard(gig, command.card) : refuse('No card can be removed now.');
    }
    case 'copy':
      return phase.name === 'copy' ? copyCard(gig, command.card) : refuse('No card can be copied now.');
    case 'hire': {
      if (phase.name !== 'band' || !phase.offer.includes(command.musician)) return notOnOffer('musician');
      const fault = seat(gig, command.musician, command.replace);
      return fault ? refuse(fault) : moveOn(gig);
    }
    case 'enter': {
      const door = phase.name === 'road' && phase.doors[command.door];
      return door ? enter(gig, door) : notOnOffer('door');
    }
    case 'choose': {
      const deal = phase.name === 'event' && ENCOUNTERS.get(phase.id).deals[command.option];
      return deal ? strikeDeal(gig, deal) : notOnOffer('choice');
    }
    case 'buy': {
      const ware = phase.name === 'shop' && gig.wares[command.ware];
      return ware ? buy(gig, ware, command.replace) : notOnOffer('ware');
    }
    case 'skip':
      return skip(gig);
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

function enter(gig: Gig, { kind, foe }: Door): Result {
  gig.foes[gig.floor] = foe;
  if (kind === 'fight') gig.purse = PURSE;
  if (kind === 'shop') gig.wares = waresOnOffer(gig);
  return kind === 'fight' || kind === 'elite' ? moveOn(gig, 'fight') : moveOn(gig, kind, 'fight');
}

function skip(gig: Gig): Result {
  const { phase } = gig;
  if (phase.name === 'fight') return refuse('There is nothing to skip.');
  if (phase.name === 'road') return enter(gig, phase.doors[0]!);
  if (phase.name === 'augment') {
    if (gig.floor > 0) return refuse('An augment can be put off only once.');
    // Whoever puts it off is here to learn, and gets the boss who examines the lessons. A day's run is the same for all.
    if (!gig.isDaily) gig.foes[BOSS_EVERY - 1] = 'tutor';
  }
  return moveOn(gig);
}

function performTune(gig: Gig, fight: Fight, emit: Emit<CardsEvent>): Result {
  playTurn(gig, fight, emit);
  const { health, foeHealth, coins } = fight.standing;
  if (health === 0) {
    lose(gig, emit);
  } else if (foeHealth === 0) {
    winFight(gig, fight.standing);
    emit({ type: 'victory', healed: gig.health - health, coins: gig.coins - coins });
  }
  return OK;
}

function lose(gig: Gig, emit: Emit<CardsEvent>): void {
  gig.health = 0;
  gig.phase = { name: 'lost' };
  emit({ type: 'defeat' });
}

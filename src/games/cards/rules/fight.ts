import { OK, refuse, type Emit, type Result } from '../../../core/game.ts';
import { between, shuffled, stream } from '../../../core/random.ts';
import { CARDS } from '../content/cards.ts';
import type { Card, Tune } from './card.ts';
import type { CardsEvent } from './events.ts';
import { attackOn, healthOf, intentOf, type Foe } from './foe.ts';
import { cardOf, foeOf, perksOf, seatsOf, type Fight, type Gig } from './gig.ts';
import { perform } from './perform.ts';
import type { Perks } from './perks.ts';
import { CUES, type Standing } from './standing.ts';
import type { Situation } from './turn.ts';
import { voiceOf } from './voice.ts';

export const HAND_LIMITS = { least: 3, most: 8 } as const;

export function openingStanding(foe: Foe, floor: number, perks: Perks, health: number, coins = 0): Standing {
  const foeHealth = healthOf(foe, floor, perks);
  return {
    turn: 0,
    health,
    block: perks.startBlock,
    groove: 0,
    lastNotes: [],
    lastShape: null,
    freeOpening: false,
    cheer: 0,
    warmth: 0,
    poise: 0,
    hype: 0,
    thorns: 0,
    ringing: 0,
    spread: 0,
    coins,
    extraDraw: 0,
    foeHealth,
    foeMaxHealth: foeHealth,
    foeBlock: Math.floor((foeHealth * perks.foeStartBlock) / 100),
    foeAttack: attackOn(floor, perks),
    fury: 0,
    jest: 0,
    jestNext: 0,
    earworm: perks.startEarworm,
    cue: 0,
  };
}

/** Goes up a floor, and deals the first hand. */
export function beginFight(gig: Gig): void {
  gig.floor++;
  gig.song.push([]);
  const random = stream(gig.seed, `fight ${gig.floor}`);
  const isOpener = (card: Card): number => Number(CARDS.get(card.kind).opener ?? false);
  const pile = shuffled(random, gig.deck).sort((a, b) => isOpener(a) - isOpener(b));
  const fight: Fight = {
    name: 'fight',
    standing: openingStanding(foeOf(gig), gig.floor, perksOf(gig), gig.health, gig.coins),
    random,
    draw: pile.map((card) => card.id),
    hand: [],
    discard: [],
    aside: [],
    staff: [null, null, null],
  };
  gig.phase = fight;
  deal(gig, fight);
}

function deal(gig: Gig, fight: Fight): void {
  const { standing, hand, random } = fight;
  const drawn = Math.max(HAND_LIMITS.least, perksOf(gig).handSize + standing.extraDraw);
  const size = Math.min(HAND_LIMITS.most, hand.length + drawn);
  while (hand.length < size && fight.draw.length + fight.discard.length > 0) {
    if (fight.draw.length === 0) fight.draw = shuffled(random, fight.discard.splice(0));
    hand.push(fight.draw.pop()!);
  }
  standing.cue = between(random, 0, CUES - 1);
}

/** A card that was on another slot trades places with the one it lands on. */
export function place({ hand, staff }: Fight, card: number, slot = staff.indexOf(null)): Result {
  if (!hand.includes(card)) return refuse('That card is not in your hand.');
  if (slot < 0) return refuse('The staff is full. Take a card back first.');
  const from = staff.indexOf(card);
  if (from === slot) return refuse('That card is already there.');
  if (from >= 0) staff[from] = staff[slot] ?? null;
  staff[slot] = card;
  return OK;
}

export function takeBack({ staff }: Fight, slot: number): Result {
  if (staff[slot] === null) return refuse('That slot is empty.');
  staff[slot] = null;
  return OK;
}

export function situationOf(gig: Gig, { standing, hand }: Fight): Situation {
  const [foe, perks] = [foeOf(gig), perksOf(gig)];
  return {
    standing,
    perks,
    band: seatsOf(gig.band),
    foe,
    intent: intentOf(foe, standing, perks),
    handSize: hand.length,
  };
}

export function tuneOf(gig: Gig, { staff }: Fight): Tune {
  return staff.map((id) => (id === null ? undefined : voiceOf(cardOf(gig, id)!)));
}

/** Performs the staff, puts the cards away, and deals again if both sides still stand. */
export function playTurn(gig: Gig, fight: Fight, emit: Emit<CardsEvent>): void {
  const tune = tuneOf(gig, fight);
  const situation = situationOf(gig, fight);
  let dealt = 0;
  const turn = perform(situation, tune, (event) => {
    if (event.type === 'hit' && event.on === 'foe') dealt += event.amount;
    emit(event);
  });
  const { now, silenced, lured, keepsPlayed, keepsUnplayed } = turn;
  fight.standing = now;
  gig.biggestTurn = Math.max(gig.biggestTurn, dealt);
  gig.song.at(-1)!.push(tune.map((voice) => (voice ? { note: voice.note, voice: voice.kind.type } : null)));
  situation.band.forEach(({ musician }, seat) => {
    if (musician.growth?.on(turn)) gig.band[seat]!.tally++;
  });

  for (const id of fight.hand.splice(0)) {
    const slot = fight.staff.indexOf(id);
    const { kind, held } = voiceOf(cardOf(gig, id)!);
    const isSpent = slot >= 0 && (slot === lured || (kind.once === true && slot !== silenced));
    const stays = slot < 0 ? held || keepsUnplayed : keepsPlayed && kind.type !== 'utility';
    (isSpent ? fight.aside : stays ? fight.hand : fight.discard).push(id);
  }
  fight.staff.fill(null);
  if (now.health > 0 && now.foeHealth > 0) deal(gig, fight);
}

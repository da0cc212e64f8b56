import { OK, refuse, type Emit, type Result } from '../../../core/game.ts';
import { between, shuffled, stream } from '../../../core/random.ts';
import type { Tune } from './card.ts';
import type { CardsEvent } from './events.ts';
import { attackOn, healthOf, intentOf, type Foe } from './foe.ts';
import { cardOf, foeOf, perksOf, type Fight, type Gig } from './gig.ts';
import { perform } from './perform.ts';
import type { Perks } from './perks.ts';
import { CUES, type Standing } from './standing.ts';
import type { Situation } from './turn.ts';
import { voiceOf } from './voice.ts';

export const HAND_LIMITS = { least: 3, most: 8 } as const;

export function openingStanding(foe: Foe, floor: number, perks: Perks, health: number): Standing {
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
    extraDraw: 0,
    foeHealth,
    foeMaxHealth: foeHealth,
    foeBlock: perks.foeStartBlock,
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
  const ids = gig.deck.map((card) => card.id);
  const fight: Fight = {
    name: 'fight',
    standing: openingStanding(foeOf(gig), gig.floor, perksOf(gig), gig.health),
    random,
    draw: shuffled(random, ids),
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

export function situationOf(gig: Gig, { standing }: Fight): Situation {
  const [foe, perks] = [foeOf(gig), perksOf(gig)];
  return { standing, perks, foe, intent: intentOf(foe, standing, perks) };
}

export function tuneOf(gig: Gig, { staff }: Fight): Tune {
  return staff.map((id) => (id === null ? undefined : voiceOf(cardOf(gig, id)!)));
}

/** Performs the staff, puts the cards away, and deals again if both sides still stand. */
export function playTurn(gig: Gig, fight: Fight, emit: Emit<CardsEvent>): void {
  const tune = tuneOf(gig, fight);
  const { now, silenced, lured } = perform(situationOf(gig, fight), tune, emit);
  fight.standing = now;
  gig.song.at(-1)!.push(tune.map((voice) => (voice ? { note: voice.note, voice: voice.kind.type } : null)));

  for (const id of fight.hand.splice(0)) {
    const slot = fight.staff.indexOf(id);
    const { kind, held } = voiceOf(cardOf(gig, id)!);
    if (slot < 0) (held ? fight.hand : fight.discard).push(id);
    else (slot === lured || (kind.once && slot !== silenced) ? fight.aside : fight.discard).push(id);
  }
  fight.staff.fill(null);
  if (now.health > 0 && now.foeHealth > 0) deal(gig, fight);
}

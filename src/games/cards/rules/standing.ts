import * as z from 'zod/mini';
import { whole } from '../../../core/schema.ts';
import { SHAPES } from './tune.ts';

/** Far beyond any number that play can reach. */
export const MOST = 1e9;

const amount = whole(0, MOST);

/** Every number of a fight. None of it is secret, so a preview and a bot can play a turn out exactly. */
export const standingSchema = z.object({
  /** Turns finished. */
  turn: amount,
  health: amount,
  block: amount,
  groove: amount,
  /** The notes of the last tune, in order. */
  lastNotes: z.array(whole(1, 5)),
  lastShape: z.nullable(z.enum(SHAPES)),
  /** Any opening keeps the Groove this turn. */
  freeOpening: z.boolean(),
  /** The Cheer that this turn starts with. */
  cheer: amount,
  /** Added to attack cards for the rest of the fight. */
  warmth: amount,
  /** The same for defense cards, Hype (in tenths) and Thorns. */
  poise: amount,
  hype: amount,
  thorns: amount,
  /** Damage that lands after this turn's tune. */
  ringing: amount,
  /** Earworm that is added after each tune. */
  spread: amount,
  coins: amount,
  /** Cards to draw beyond the usual hand. */
  extraDraw: whole(-MOST, MOST),
  foeHealth: amount,
  foeMaxHealth: whole(1, MOST),
  foeBlock: amount,
  /** The A of the foe's moves. */
  foeAttack: amount,
  /** Added to the foe's attacks for the rest of the fight. Lullaby makes it negative. */
  fury: whole(-MOST, MOST),
  jest: amount,
  jestNext: amount,
  earworm: amount,
  /** Rolled each turn. A boss picks its note or shape by it. */
  cue: amount,
});

export type Standing = z.infer<typeof standingSchema>;

/** Divisible by the number of notes and of shapes, so that each is picked equally often. */
export const CUES = 15;

/** Spelled out, because a bot copies millions and a spread is slower. */
export function copyOf(standing: Standing): Standing {
  const { turn, health, block, groove, lastNotes, lastShape, freeOpening, cheer, warmth, extraDraw } = standing;
  const { foeHealth, foeMaxHealth, foeBlock, foeAttack, fury, jest, jestNext, earworm, cue } = standing;
  const { poise, hype, thorns, ringing, spread, coins } = standing;
  return {
    turn,
    health,
    block,
    groove,
    lastNotes,
    lastShape,
    freeOpening,
    cheer,
    warmth,
    poise,
    hype,
    thorns,
    ringing,
    spread,
    coins,
    extraDraw,
    foeHealth,
    foeMaxHealth,
    foeBlock,
    foeAttack,
    fury,
    jest,
    jestNext,
    earworm,
    cue,
  };
}

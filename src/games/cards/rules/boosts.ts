import type { Boost, CardType } from './card.ts';
import { SLOT_NAMES, aShape, type Shape } from './tune.ts';
import type { Turn } from './turn.ts';

export interface Condition {
  readonly text: string;
  readonly keywords?: readonly string[];
  readonly holds: (turn: Turn) => boolean;
}

export interface Count {
  readonly text: string;
  readonly keywords?: readonly string[];
  readonly of: (turn: Turn) => number;
}

export function doubled({ text, keywords, holds }: Condition): Boost {
  return { text: `doubled ${text}`, keywords, doubles: holds };
}

export function plus(amount: number, { text, keywords, holds }: Condition): Boost {
  return { text: `+${amount} ${text}`, keywords, adds: (turn) => (holds(turn) ? amount : 0) };
}

export function plusPer(amount: number, { text, keywords, of }: Count): Boost {
  return { text: `+${amount} per ${text}`, keywords, adds: (turn) => amount * of(turn) };
}

export function inSlot(slot: 0 | 1 | 2): Condition {
  return { text: `in slot ${SLOT_NAMES[slot]}`, holds: (turn) => turn.slot === slot };
}

export function inShape(shape: Shape): Condition {
  return { text: `in ${aShape(shape)}`, keywords: [shape], holds: (turn) => turn.is(shape) };
}

export const afterSameNote: Condition = {
  text: 'right after the same note',
  holds: (turn) => turn.noteAt(-1) === turn.noteAt(0),
};

export function afterShape(shape: Shape): Condition {
  return { text: `the turn after ${aShape(shape)}`, keywords: [shape], holds: ({ now }) => now.lastShape === shape };
}

export function afterCard(type: CardType): Condition {
  return {
    text: `right after ${type === 'attack' ? 'an' : 'a'} ${type} card`,
    holds: ({ tune, slot }) => slot > 0 && tune[slot - 1]?.kind.type === type,
  };
}

export const shapeless: Condition = { text: 'in a tune with no shape', holds: ({ shape }) => shape === null };

export const onFirstTurn: Condition = { text: 'on the first turn', holds: ({ now }) => now.turn === 0 };

export const grooveKept: Condition = {
  text: 'if you kept the Groove',
  keywords: ['groove'],
  holds: (turn) => turn.keptGroove,
};

export const highest: Condition = {
  text: 'if no note is higher',
  holds: (turn) => turn.noteAt(0) === Math.max(...turn.notes),
};

export const lowest: Condition = {
  text: 'if no note is lower',
  holds: (turn) => turn.noteAt(0) === Math.min(...turn.notes),
};

export const allHigh: Condition = { text: 'if no note is under ♪3', holds: ({ notes }) => Math.min(...notes) >= 3 };

export const foeIsHumming: Condition = {
  text: 'if the foe has 3 Earworm',
  keywords: ['earworm'],
  holds: ({ now }) => now.earworm >= 3,
};

export const turnGone: Count = { text: 'turn gone by', of: (turn) => turn.now.turn };

export const grooveHeld: Count = { text: 'Groove', keywords: ['groove'], of: (turn) => turn.groove };

export const rest: Count = { text: 'rest', keywords: ['rest'], of: (turn) => turn.rests };

export const ownNote: Count = { text: 'step of its own note', of: (turn) => turn.noteAt(0) ?? 0 };

export const stepLeapt: Count = {
  text: 'step from the note before',
  of: (turn) => Math.abs(turn.noteAt(0)! - (turn.noteAt(-1) ?? turn.noteAt(0)!)),
};

export const attackCard: Count = {
  text: 'attack card in the tune',
  of: (turn) => turn.count('attack'),
};

export const healthMissing: Count = {
  text: '2 health you are missing',
  of: ({ perks, now }) => Math.floor((perks.maxHealth - now.health) / 2),
};

export const blockHeld: Count = { text: 'block you have', keywords: ['block'], of: ({ now }) => now.block };

export const earwormOnFoe: Count = { text: 'Earworm', keywords: ['earworm'], of: ({ now }) => now.earworm };

export const hitLanded: Count = { text: 'hit before it this turn', of: (turn) => turn.hits };

export const foeHit: Count = { text: 'hit the foe makes', of: ({ situation }) => situation.intent.hits };

export const musician: Count = { text: 'musician', of: ({ situation }) => situation.band.length };

export const cardUnplayed: Count = {
  text: 'card left in hand',
  of: ({ situation, rests, tune }) => situation.handSize - tune.length + rests,
};

export const differentNote: Count = { text: 'different note in the tune', of: ({ notes }) => new Set(notes).size };

export const stepSpanned: Count = {
  text: 'step from lowest to highest note',
  of: ({ notes }) => Math.max(...notes) - Math.min(...notes),
};

export const beat: Count = { text: 'Groove, and twice more', keywords: ['groove'], of: (turn) => turn.groove + 2 };

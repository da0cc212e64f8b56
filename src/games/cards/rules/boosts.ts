import type { Boost } from './card.ts';
import { SLOT_NAMES, aShape, type Shape } from './tune.ts';
import type { Turn } from './turn.ts';

interface Condition {
  readonly text: string;
  readonly keywords?: readonly string[];
  readonly holds: (turn: Turn) => boolean;
}

interface Count {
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
  return { text: `in ${aShape(shape)}`, keywords: [shape], holds: (turn) => turn.shape === shape };
}

export const afterSameNote: Condition = {
  text: 'right after the same note',
  holds: (turn) => turn.noteAt(-1) === turn.noteAt(0),
};

export const foeIsFading: Condition = {
  text: 'if the foe is at half health',
  holds: ({ now }) => 2 * now.foeHealth <= now.foeMaxHealth,
};

export const turnGone: Count = { text: 'turn gone by', of: (turn) => turn.now.turn };

export const grooveHeld: Count = { text: 'Groove', keywords: ['groove'], of: (turn) => turn.groove };

export const emptySlot: Count = {
  text: 'empty slot',
  of: ({ tune }) => Number(!tune[0]) + Number(!tune[1]) + Number(!tune[2]),
};

export const ownNote: Count = { text: 'step of its own note', of: (turn) => turn.noteAt(0) ?? 0 };

export const stepLeapt: Count = {
  text: 'step from the note before',
  of: (turn) => Math.abs(turn.noteAt(0)! - (turn.noteAt(-1) ?? turn.noteAt(0)!)),
};

export const attackCard: Count = {
  text: 'attack card in the tune',
  of: ({ tune }) => tune.filter((voice) => voice?.kind.type === 'attack').length,
};

export const healthMissing: Count = {
  text: '2 health you are missing',
  of: ({ perks, now }) => Math.floor((perks.maxHealth - now.health) / 2),
};

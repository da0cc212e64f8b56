import type { Price } from '../../../../core/game.ts';
import { held } from '../items/ledger.ts';
import type { Hero } from '../state/actor.ts';
import { timesDone } from './deeds.ts';

/** A goal reads the hero's state rather than waiting for an event, so doing things early never strands a quest. */
export interface Goal {
  readonly need: number;
  readonly count: (hero: Hero) => number;
  /** What it counts, if that is held. */
  readonly item?: string;
  /** Counts only what is done after the step begins. */
  readonly afresh?: boolean;
  /** The next step needs it still met, and otherwise the quest comes back to this one. */
  readonly mustLast?: boolean;
}

/** Where the pointer leads: to a landmark, or to the nearest creature, prop, dropped item or scenery of a kind. */
export type Target =
  | { readonly landmark: string }
  | { readonly breeds: readonly string[]; readonly elite?: boolean }
  /** One that is open is passed over, unless that does not mean used up, as with a watered crop. */
  | { readonly prop: string; readonly holds?: string; readonly evenOpen?: boolean }
  | { readonly drop: string }
  /** Into the arena of a boss, or of the nearest that is unbeaten, and in the fight wherever the boss says. */
  | { readonly boss: string | true }
  | { readonly scenery: string }
  /** A villager who has a quest to give or to take back. */
  | { readonly news: true }
  | { readonly any: readonly Target[] };

/** The control that a step teaches. Each front end names it for its own device. */
export type Lesson = 'walk' | 'attack' | 'dodge' | 'interact' | 'bag' | 'craft';

export interface Step {
  /** Words in *stars* are highlighted. */
  readonly text: string;
  readonly goal: Goal;
  readonly target?: Target | ((hero: Hero) => Target);
  /** Where it is played, if not in the quest's own place. From anywhere else the pointer leads there. */
  readonly place?: string | ((hero: Hero) => string);
  /** The errand that earns its goal. Once taken, that has the quest line, and hands it back when the goal is met. */
  readonly errand?: string;
  readonly lesson?: { readonly control: Lesson; readonly text: string };
}

export interface Quest {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** The place where it is played. */
  readonly place: string;
  /** The villager who asks for it. Other quests begin by themselves. */
  readonly giver?: string;
  readonly steps: readonly Step[];
  readonly reward: readonly Price[];
  /** It is part of the main story, and stays on the quest line in every place. */
  readonly story?: boolean;
  /** Once this is false, the quest lapses unfinished. */
  readonly stands?: (hero: Hero) => boolean;
  /** Completing it counts as finishing its place. */
  readonly finishes?: boolean;
  /** The quest that begins when this one is done. */
  readonly leadsTo?: string;
}

export function ever(deed: string, need = 1): Goal {
  return { need, count: (hero) => timesDone(hero, deed) };
}

export function anew(deed: string, need = 1): Goal {
  return { ...ever(deed, need), afresh: true };
}

export function holding(item: string, need = 1): Goal {
  return { need, item, count: (hero) => held(hero, item) };
}

/** To hold what the next step hands over. */
export function keeping(item: string, need = 1): Goal {
  return { ...holding(item, need), mustLast: true };
}

/** Met also when a later goal is, for a step that a hero may have got round. */
export function orElse(goal: Goal, later: Goal): Goal {
  return { ...goal, count: (hero) => (later.count(hero) >= later.need ? goal.need : goal.count(hero)) };
}

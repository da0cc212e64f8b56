import type { Point } from '../../../core/grid.ts';
import type { AdventureCommand } from '../engine/commands.ts';
import type { Content } from '../engine/content/content.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { Chart } from './chart.ts';

/** All that a bot has to go on: what it sees now, and what it remembers of this zone. */
export interface Situation {
  readonly content: Content;
  readonly view: AdventureView;
  readonly chart: Chart;
}

/** A command to give at once, a tile to walk to or into, a path to walk, or to stand still until the next decision. */
export type Advice = AdventureCommand | { readonly goTo: Point } | { readonly path: Point[] } | 'wait';

/**
 * What a bot knows about one mechanic or boss. At each decision the first advice is taken, in this order: every
 * tactic's `urgent`, dodging, the bag, every `before`, striking what is in reach, every `after`, and the quest line.
 * Each bot has its own tactics, so they may remember things.
 */
export interface Tactic {
  urgent?(situation: Situation): Advice | undefined;
  before?(situation: Situation): Advice | undefined;
  after?(situation: Situation): Advice | undefined;
  /** What to say in a talk that the tactic has a part in. */
  answer?(view: AdventureView): AdventureCommand | undefined;
}

/** The groups of tactics, in the order in which they are asked. */
export const PRIORITIES = ['footing', 'places', 'bosses', 'hazards'] as const;

/** What one chapter teaches the bot: how to get about, what to do in its places, its bosses, and its lesser hazards. */
export type Tactics = Partial<Record<(typeof PRIORITIES)[number], readonly ((content: Content) => Tactic)[]>>;

/** All that a bot knows before it starts. */
export interface Playbook {
  readonly content: Content;
  readonly tactics: readonly Tactics[];
}

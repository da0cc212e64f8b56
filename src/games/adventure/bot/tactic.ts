import type { AdventureCommand } from '../engine/commands.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { Point } from '../../../core/grid.ts';
import type { Chart } from './chart.ts';

/** All that a bot has to go on: what it sees now, and what it remembers of this zone. */
export interface Situation {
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

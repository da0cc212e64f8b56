import { useState } from 'preact/hooks';
import { samePoint, type Point } from '../../../core/grid.ts';
import type { Option, Order } from '../text/orders.ts';
import type { Match } from './use-match.ts';

/** What an action is done with, to whom, and where. Any part may be left open. */
export interface Mark {
  readonly item?: string;
  readonly target?: number;
  readonly cell?: Point;
}

interface Plan {
  /** The name of the order whose options are listed. */
  readonly order?: string;
  /** What the buttons and keys act on. */
  readonly chosen: Mark;
  /** What is under the mouse or the focus. It is only previewed. */
  readonly pointed?: Mark;
  /** Whether `chosen` was pressed on the picture, so that pressing it again acts. */
  readonly isArmed?: boolean;
}

/** What the player has in mind and has not yet done. Any command clears it. */
export interface Aim extends Plan {
  readonly list: (order?: string) => void;
  readonly choose: (mark: Mark, isArmed?: boolean) => void;
  readonly point: (mark?: Mark) => void;
  /** Leaves a mark armed after the command that is about to be sent. */
  readonly carry: (mark: Mark) => void;
}

const NO_PLAN: Plan = { chosen: {} };

export function useAim({ view: { tick }, dismiss }: Match): Aim {
  const [state, setState] = useState({ tick, plan: NO_PLAN });
  const planOf = (held: typeof state): Plan => (held.tick === tick ? held.plan : NO_PLAN);
  const change = (changes: Partial<Plan>): void =>
    setState((held) => (held.tick > tick ? held : { tick, plan: { ...planOf(held), ...changes } }));
  const decide = (changes: Partial<Plan>): void => {
    dismiss();
    change({ pointed: undefined, isArmed: false, ...changes });
  };
  return {
    ...planOf(state),
    list: (order) => decide({ order }),
    choose: (chosen, isArmed = false) => decide({ chosen, isArmed }),
    point: (pointed) => change({ pointed }),
    carry: (chosen) => setState({ tick: tick + 1, plan: { chosen, isArmed: true } }),
  };
}

export function markOf({ id, target, cell }: Option): Mark {
  return { item: id, target, cell };
}

/** The options that are aimed at a mark's monster or cell. */
export function optionsAt(options: readonly Option[], { target, cell }: Mark): Option[] {
  return options.filter((option) =>
    option.target !== undefined ? option.target === target : option.cell && cell && samePoint(option.cell, cell),
  );
}

/** The option that fits a mark best. */
export function optionFor({ options }: Order, mark: Mark): Option | undefined {
  const aimed = optionsAt(options, mark);
  const among = aimed.length > 0 ? aimed : options;
  return (
    among.find(({ id }) => id !== undefined && id === mark.item) ?? among.find(({ disabled }) => !disabled) ?? among[0]
  );
}

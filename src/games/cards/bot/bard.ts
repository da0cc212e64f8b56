import type { Bot, Players } from '../../../kit/bots/bot.ts';
import type { CardsCommand } from '../rules/commands.ts';
import type { CardsView } from '../rules/view.ts';
import { bestChoice, type Taste } from './drafting.ts';
import { bestTune } from './tactics.ts';

/** Plays the best single turn, one card at a time, as a person would. */
export function bardBot(taste?: Taste): Bot<CardsCommand, CardsView> {
  let plan: (number | null)[] | undefined;
  return {
    act(view) {
      const { fight } = view;
      if (!fight) return bestChoice(view, taste);
      plan ??= bestTune(view, fight);
      const slot = plan.findIndex((card, at) => card !== fight.staff[at]);
      const card = plan[slot];
      if (card === null) return { type: 'take-back', slot };
      if (card !== undefined) return { type: 'place', card, slot };
      plan = undefined;
      return { type: 'perform' };
    },
  };
}

export const CARDS_PLAYERS: Players = { best: () => bardBot(), tickLimit: 20_000 };

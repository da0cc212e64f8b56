import { pick, shuffled, stream } from '../../../core/random.ts';
import { CASUAL_PLANS, type Bot, type Players } from '../../../kit/bots/bot.ts';
import type { Tune } from '../rules/card.ts';
import type { CardsCommand } from '../rules/commands.ts';
import { perform } from '../rules/perform.ts';
import { SLOTS } from '../rules/tune.ts';
import type { CardsView, FightView } from '../rules/view.ts';
import { voiceOf } from '../rules/voice.ts';
import type { Build } from './builds.ts';
import { atFaceValue, bestChoice, withAPlan } from './drafting.ts';
import { bestTurn, readTable, worthInFight } from './tactics.ts';

export type BardBot = Bot<CardsCommand, CardsView>;

/** A bot that settles on a tune and then places it one card at a time, as a person would. */
function playing(compose: (view: CardsView, fight: FightView) => Tune, choose: BardBot['act']): BardBot {
  let plan: Tune | undefined;
  return {
    act(view, legal) {
      const { fight } = view;
      if (!fight) return choose(view, legal);
      const tune = (plan ??= compose(view, fight));
      const slot = SLOTS.find((at) => (tune[at]?.id ?? null) !== fight.staff[at]);
      if (slot !== undefined)
        return tune[slot] ? { type: 'place', card: tune[slot].id, slot } : { type: 'take-back', slot };
      plan = undefined;
      return { type: 'perform' };
    },
  };
}

/** Plays the best single turn, and drafts by rehearsing with what is on offer. */
export function bardBot(build?: Build): BardBot {
  return playing(
    (view, fight) => {
      const [situation, outlook] = readTable(view, fight);
      return bestTurn(situation, fight.hand.map(voiceOf), outlook, worthInFight)[0].tune;
    },
    (view) => bestChoice(view, withAPlan(view, build), build),
  );
}

/** Weighs a few tunes drawn at random, and takes rewards at face value. */
export function casualBot(seed: string): BardBot {
  const random = stream(seed, 'casual bot');
  return playing(
    (view, fight) => {
      const [[situation, outlook], hand] = [readTable(view, fight), fight.hand.map(voiceOf)];
      const tunes = Array.from({ length: CASUAL_PLANS }, () => shuffled(random, hand)).map(([a, b, c]) => [a, b, c]);
      const worths = tunes.map((tune) => worthInFight(perform(situation, tune), outlook));
      return tunes[worths.indexOf(Math.max(...worths))]!;
    },
    (view) => bestChoice(view, atFaceValue(view)),
  );
}

/** Plays the three biggest numbers, and takes rewards at random. */
export function mindlessBot(seed: string): BardBot {
  const random = stream(seed, 'mindless bot');
  return playing(
    (_view, { hand }) => hand.map(voiceOf).sort((a, b) => b.power - a.power),
    (_view, legal) => pick(random, legal()),
  );
}

export const CARDS_PLAYERS: Players = {
  best: () => bardBot(),
  casual: casualBot,
  mindless: mindlessBot,
  tickLimit: 20_000,
};

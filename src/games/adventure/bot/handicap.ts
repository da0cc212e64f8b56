// The lower rungs of the ladder: the same brain, behind a handicap that is the same for every class and place.
import { hashPoint } from '../../../core/hash.ts';
import { between, stream } from '../../../core/random.ts';
import type { Bot } from '../../../kit/bots/bot.ts';
import type { AdventureCommand } from '../engine/commands.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { Adventurer } from './adventurer.ts';

/** `casual` sees a warning this many ticks late, which is 350 ms, and one in this many never. */
const LATE_TICKS = 10.5;
const ONE_IN = 5;

type Sight = (since: number, tick: number) => boolean;

/** A bot that sees only some of the warnings. Whatever is hurting already, it sees. */
function seeing(brain: Adventurer, sees: Sight): Bot<AdventureCommand, AdventureView> {
  return {
    get idleTicks() {
      return brain.idleTicks;
    },
    act(view) {
      const { bout, tick, warnings } = view;
      if (warnings.length === 0 && !bout?.threats.length) return brain.act(view);
      return brain.act({
        ...view,
        warnings: warnings.filter(({ since, ticksLeft }) => ticksLeft === 0 || sees(since, tick)),
        bout: bout && { ...bout, threats: bout.threats.filter(({ since, at }) => at <= tick || sees(since, tick)) },
      });
    },
  };
}

export function casual(brain: Adventurer, seed: string): Bot<AdventureCommand, AdventureView> {
  const salt = between(stream(seed, 'blind spots'), 0, 1 << 30);
  return seeing(brain, (since, tick) => tick - since >= LATE_TICKS && (hashPoint(since, 0, salt) >>> 0) % ONE_IN !== 0);
}

export function mindless(brain: Adventurer): Bot<AdventureCommand, AdventureView> {
  brain.usesKit = false;
  return seeing(brain, () => false);
}

// Tests play an online mode by its real rules, with no server.
import type { Command } from '../../../core/game.ts';
import { MODES } from '../chapters/modes.ts';
import type { AdventureEvent } from '../engine/events.ts';
import { freshCharacter } from '../engine/modes/character.ts';
import { Match } from '../engine/modes/match.ts';
import type { Entrant, Seat } from '../engine/modes/mode.ts';

export interface Gathering {
  readonly match: Match;
  readonly events: AdventureEvent[];
  /** Seats a member with a new Scout, unless told otherwise. */
  readonly enter: (name: string, entrant?: Partial<Entrant>) => Seat;
  /** Throws if the command is refused. */
  readonly play: (seat: Seat, command: Command & Record<string, unknown>) => void;
  readonly wait: (ticks: number) => void;
}

export function gathering(modeId: string, seed = 'gathering'): Gathering {
  const mode = MODES.get(modeId);
  const match = new Match(mode, seed);
  const events: AdventureEvent[] = [];
  return {
    match,
    events,
    enter(name, { kind = 'member', class: heroClass = 'scout', ...rest } = {}) {
      const isStored = mode.heroes === 'stored' && kind !== 'bot';
      const character = isStored ? freshCharacter(mode.content, heroClass) : undefined;
      const estate = mode.hasPlots && kind === 'member' ? { owner: name, plot: { pieces: [], chest: [] } } : undefined;
      return match.join({ key: name, name, class: heroClass, kind, character, estate, ...rest });
    },
    play(seat, command) {
      const result = match.send(seat, command);
      if (!result.ok) throw new Error(`${command.type} was refused: ${result.reason}`);
    },
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) events.push(...match.advance());
    },
  };
}

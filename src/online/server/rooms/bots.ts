import { OK, refuse, type Command, type Result } from '../../../core/game.ts';
import { seatBot, type SeatBot } from '../../../games/adventure/chapters/seats.ts';
import { isReady } from '../../../games/adventure/engine/creatures/actions.ts';
import { viewOf, type SeatView } from '../../../games/adventure/engine/modes/match-view.ts';
import type { Match } from '../../../games/adventure/engine/modes/match.ts';
import type { Seat } from '../../../games/adventure/engine/modes/mode.ts';
import { randomText } from '../passwords.ts';

const NAMES = ['Alef', 'Beth', 'Gimel', 'Dalet', 'Zayin', 'Teth', 'Yod', 'Kaph', 'Lamed', 'Mem', 'Nun', 'Samek'];

/** The seats that bots fill. They get a player's view, and send a player's commands. */
export class Bots {
  /** The address of the host who called each. */
  readonly callers = new Map<Seat, string>();
  private readonly seated = new Map<Seat, SeatBot>();
  private readonly restsUntil = new WeakMap<Seat, number>();
  private called = 0;

  constructor(
    private readonly match: Match,
    private readonly onFault: (error: unknown) => void,
  ) {}

  get count(): number {
    return this.seated.size;
  }

  /** The caller has asked `match.isFull`. */
  add(caller: string): Result {
    const { match, called } = this;
    const { ids } = match.mode.content.classes;
    if (!match.mode.takesBots) return refuse(`The ${match.mode.name} takes no bots.`);
    const round = Math.floor(called / NAMES.length);
    const name = `Bot ${NAMES[called % NAMES.length]!}${round > 0 ? ` ${round + 1}` : ''}`;
    const entrant = { key: name, name, class: ids[(called + 1) % ids.length]!, kind: 'bot' } as const;
    const objection = match.whyNotJoin(entrant);
    if (objection) return refuse(objection);
    this.called++;
    const seat = match.join(entrant);
    this.seated.set(seat, seatBot(match.mode.id, randomText()));
    this.callers.set(seat, caller);
    return OK;
  }

  /** Not from a contest that is under way, where that would decide it. */
  get canLeave(): boolean {
    return this.count > 0 && (this.match.mode.heroes === 'stored' || this.match.phase === 'gathering');
  }

  remove(): Result {
    if (!this.canLeave) return refuse(this.count > 0 ? 'The match has begun already.' : 'There is no bot.');
    this.dismiss([...this.seated.keys()].at(-1)!);
    return OK;
  }

  act(seats: readonly SeatView[]): void {
    const { match } = this;
    const { tick } = match.world.saga;
    for (const [seat, bot] of this.seated) {
      if (match.phase === 'over' || !isReady(match.world.stageOf(seat.hero), seat.hero)) continue;
      if (tick < (this.restsUntil.get(seat) ?? 0)) continue;
      let command: Command | undefined;
      try {
        command = bot.act(viewOf(match, seat, seats), () => match.legal(seat));
        this.restsUntil.set(seat, tick + 1 + (bot.idleTicks ?? 0));
      } catch (error) {
        // A bot only reads, so its fault has spoiled nothing.
        this.onFault(error);
        this.dismiss(seat);
      }
      if (command) match.send(seat, command);
    }
  }

  private dismiss(seat: Seat): void {
    this.seated.delete(seat);
    this.callers.delete(seat);
    this.match.leave(seat);
  }
}

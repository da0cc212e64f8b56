import type { Point } from '../../../core/grid.ts';
import { roomAt } from '../../../games/adventure/engine/dungeon/rooms.ts';
import { REACH } from '../../../games/adventure/engine/hero/senses.ts';
import { seatsOf, type SeatView } from '../../../games/adventure/engine/modes/match-view.ts';
import type { Match, Phase } from '../../../games/adventure/engine/modes/match.ts';
import type { Hero } from '../../../games/adventure/engine/state/actor.ts';
import { HUNDRED } from '../../../games/adventure/engine/state/units.ts';
import type { Stage } from '../../../games/adventure/engine/world/stage.ts';
import { Pieces } from './pieces.ts';

/** In tiles. Nothing strikes from beyond nine, so a fight has its full pace before it can reach a hero. */
export const NEAR = 12;

export const isWithin = (a: Point, b: Point, tiles: number): boolean =>
  Math.abs(a.x - b.x) <= tiles && Math.abs(a.y - b.y) <= tiles;

/** What goes on in one zone. */
interface Bustle {
  /** The creatures that are hunting or winding up. */
  readonly dangers: readonly Point[];
  /** The heroes who have just done something. */
  readonly busy: readonly Hero[];
  readonly hasBout: boolean;
}

const JUST_TICKS = 6;

function bustleOf({ zone, heroes, awake, tick }: Stage): Bustle {
  const dangers: Point[] = [];
  // A wall is angry for good, and never gets a turn.
  for (const creature of awake)
    if (creature.intent ?? (creature.mood === 'angry' && creature.readyAt < Number.MAX_SAFE_INTEGER))
      dangers.push(creature);
  return {
    dangers,
    busy: heroes.filter(({ readyAt }) => readyAt > (tick - JUST_TICKS) * HUNDRED),
    hasBout: zone.bouts.some(({ state }) => state === 'fighting'),
  };
}

/** What the frames of a room's players have in common, worked out once for each round of them. */
export class Broadcast {
  readonly pieces = new Pieces();
  /** Rises with whatever may change anyone's view from afar, such as an offer in a trade. */
  edition = 0;
  private seats: readonly SeatView[] = [];
  private phase?: Phase;
  private bustles = new Map<Stage, Bustle>();

  constructor(private readonly match: Match) {}

  /** Call it before each round of frames. */
  renew(): void {
    this.pieces.renew();
    this.bustles = new Map();
    this.roster();
    if (this.phase !== this.match.phase) this.edition++;
    this.phase = this.match.phase;
  }

  /** The same frozen list for as long as it is true, which deltas then pass over. */
  roster(): readonly SeatView[] {
    const { seats } = this.match;
    let [index, isSame] = [0, seats.size === this.seats.length];
    for (const { hero, team, isAway } of seats.values()) {
      const old = this.seats[index++];
      isSame &&= old!.id === hero.id && old!.team === team && old!.isAway === isAway;
    }
    if (isSame) return this.seats;
    this.edition++;
    return (this.seats = Object.freeze(seatsOf(this.match)));
  }

  /** As `roster` last found it. */
  get lastRoster(): readonly SeatView[] {
    return this.seats;
  }

  /** It counts unseen creatures, which may mark a tile at any moment. That only makes the server look, and sends nothing. */
  isFightNear(stage: Stage, hero: Hero): boolean {
    const { dangers, hasBout } = this.bustleIn(stage);
    return (
      hasBout ||
      stage.zone.effects.some((effect) => isWithin(effect, hero, REACH)) ||
      dangers.some((danger) => isWithin(danger, hero, NEAR)) ||
      roomAt(stage.zone, hero)?.shutAt !== undefined
    );
  }

  isAnyoneBusyNear(stage: Stage, hero: Hero): boolean {
    const { dangers, busy } = this.bustleIn(stage);
    const isInReach = (other: Point): boolean => isWithin(other, hero, REACH);
    return busy.some(isInReach) || dangers.some(isInReach);
  }

  private bustleIn(stage: Stage): Bustle {
    let bustle = this.bustles.get(stage);
    if (!bustle) this.bustles.set(stage, (bustle = bustleOf(stage)));
    return bustle;
  }
}

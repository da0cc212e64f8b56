import type { Command } from '../../../core/game.ts';
import { seconds } from '../../../core/time.ts';
import { takesTime } from '../../../games/adventure/engine/commands.ts';
import type { AdventureEvent } from '../../../games/adventure/engine/events.ts';
import { REACH } from '../../../games/adventure/engine/hero/senses.ts';
import { reportedView, type MatchView } from '../../../games/adventure/engine/modes/match-view.ts';
import type { Match } from '../../../games/adventure/engine/modes/match.ts';
import type { Report, Seat } from '../../../games/adventure/engine/modes/mode.ts';
import type { Hero } from '../../../games/adventure/engine/state/actor.ts';
import { buildAction } from '../../../games/adventure/engine/view/build-view.ts';
import type { ActorView } from '../../../games/adventure/engine/view/view.ts';
import type { Stage } from '../../../games/adventure/engine/world/stage.ts';
import type { Action } from '../../net/frame.ts';
import { NEAR, isWithin, type Broadcast } from './broadcast.ts';

/** The ticks from one look to the next, away from any fight. The first is the time of a step, so that walkers glide evenly. */
export const LOOK_TICKS = { busy: 6, still: 16 };
/** The most ticks for which the backdrop goes unchecked. It is for the little that changes with no sign, such as a growing crop. */
export const BACKDROP_TICKS = { fight: seconds(0.5), calm: seconds(1) };

/** These say nothing of the backdrop. */
const ROUTINE_EVENTS = new Set(['hit', 'swung', 'healed', 'dropped', 'ledger']);
const ROUTINE_CUES = new Set(['step', 'splash', 'notice', 'warn', 'block']);

const mayChangeBackdrop = (event: AdventureEvent): boolean =>
  event.type === 'cue' ? !ROUTINE_CUES.has(event.cue) : !ROUTINE_EVENTS.has(event.type);

const isRival = ({ role, side, deadFor }: ActorView): boolean =>
  role === 'hero' && side === 'wild' && deadFor === undefined;

/** What the backdrop follows from. */
type Stance = Pick<Hero, 'zone' | 'x' | 'y' | 'facing' | 'revision' | 'fate' | 'talk' | 'hasMapOpen'>;

const isSameStance = (a: Stance, b: Stance): boolean =>
  a.x === b.x &&
  a.y === b.y &&
  a.facing === b.facing &&
  a.revision === b.revision &&
  a.zone === b.zone &&
  a.fate === b.fate &&
  a.talk === b.talk &&
  a.hasMapOpen === b.hasMapOpen;

/**
 * Decides when one player's view is looked at, and how much of it is built. The action is built for every look. The
 * backdrop, which is all the rest, is built only when something has happened that may change it.
 */
export class Viewer {
  private built?: Stance & { readonly tick: number; readonly edition: number };
  private recast: Report['recast'];
  private isUpset = false;
  private seesRival = false;
  private lookedAt = 0;

  constructor(
    private readonly match: Match,
    private readonly seat: Seat,
    private readonly broadcast: Broadcast,
  ) {}

  /** Takes all that has happened, since what the hero did not witness may still change what it knows. */
  notice(events: readonly AdventureEvent[]): void {
    const { hero } = this.seat;
    const concerns = (event: AdventureEvent): boolean =>
      'hero' in event
        ? event.hero === hero.id
        : event.zone === hero.zone && (!('x' in event) || isWithin(event, hero, REACH));
    if (!events.some((event) => mayChangeBackdrop(event) && concerns(event))) return;
    this.isUpset = true;
    this.broadcast.pieces.forgetAims(hero);
  }

  /** Takes a command of the hero's that has been carried out. */
  follow(command: Command): void {
    // Whatever a blow changes comes with an event.
    if (command.type === 'attack') return;
    this.isUpset = true;
    if (command.type !== 'move') this.broadcast.pieces.forgetAims(this.seat.hero);
    if (!takesTime(command)) this.broadcast.edition++;
  }

  /** Nothing, if no look is due. With `hasNews` one is. */
  look(hasNews: boolean): MatchView | Action | undefined {
    const { match, seat, broadcast, built } = this;
    const { hero } = seat;
    const stage = match.world.stageOf(hero);
    const isFighting = this.seesRival || broadcast.isFightNear(stage, hero);
    const hasChanged = !built || built.edition !== broadcast.edition || !isSameStance(built, hero);
    if (!hasNews && !isFighting && !hasChanged && !this.isDue(stage)) return undefined;
    this.lookedAt = stage.tick;
    const isOld = hasChanged || stage.tick - built.tick >= BACKDROP_TICKS[isFighting ? 'fight' : 'calm'];
    const view = isOld || this.isUpset ? this.whole(stage) : this.action(stage);
    this.seesRival =
      hero.banner !== undefined && view.actors.some((actor) => isRival(actor) && isWithin(actor, hero, NEAR));
    return view;
  }

  /** In a contest the pace never depends on an unseen rival, since it would give them away. */
  private isDue(stage: Stage): boolean {
    const { hero } = this.seat;
    const waited = stage.tick - this.lookedAt;
    if (waited < LOOK_TICKS.busy) return false;
    return (
      waited >= LOOK_TICKS.still ||
      hero.banner !== undefined ||
      this.isUpset ||
      this.broadcast.isAnyoneBusyNear(stage, hero)
    );
  }

  private action(stage: Stage): Action {
    const { hero } = this.seat;
    const action = buildAction(stage, hero, this.broadcast.pieces);
    return Object.assign(action, { actors: this.recast?.(action.actors) ?? action.actors, readyAt: hero.readyAt });
  }

  private whole({ tick }: Stage): MatchView {
    const { match, seat, broadcast } = this;
    const { view, recast } = reportedView(match, seat, broadcast.lastRoster, broadcast.pieces);
    const { zone, x, y, facing, revision, fate, talk, hasMapOpen } = seat.hero;
    this.built = { zone, x, y, facing, revision, fate, talk, hasMapOpen, tick, edition: broadcast.edition };
    this.recast = recast;
    // A hazard's blow is the one part of the backdrop that is animated.
    this.isUpset = view.floor?.outburst !== undefined;
    return view;
  }
}

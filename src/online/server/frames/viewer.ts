import type { Command } from '../../../core/game.ts';
import { stepsBetween } from '../../../core/grid.ts';
import { seconds } from '../../../core/time.ts';
import { commandSchema } from '../../../games/adventure/engine/commands.ts';
import { roomAt } from '../../../games/adventure/engine/dungeon/rooms.ts';
import { MIST_SIGHT, REACH, houseAt } from '../../../games/adventure/engine/hero/senses.ts';
import { reportedView, type MatchView } from '../../../games/adventure/engine/modes/match-view.ts';
import type { Match } from '../../../games/adventure/engine/modes/match.ts';
import type { Report, Seat } from '../../../games/adventure/engine/modes/mode.ts';
import type { Located } from '../../../games/adventure/engine/modes/witness.ts';
import type { Hero } from '../../../games/adventure/engine/state/actor.ts';
import { HUNDRED } from '../../../games/adventure/engine/state/units.ts';
import { buildAction } from '../../../games/adventure/engine/view/build-view.ts';
import type { ActorView } from '../../../games/adventure/engine/view/view.ts';
import type { Stage } from '../../../games/adventure/engine/world/stage.ts';
import type { Action } from '../../net/frame.ts';
import { NEAR, isWithin, type Broadcast } from './broadcast.ts';

/** The ticks from one look to the next, away from any fight. The first is the time of a step, so that walkers glide evenly. */
export const LOOK_TICKS = { busy: 6, still: 30 };
/** The most ticks for which the backdrop goes unchecked. It is for the little that changes with no sign, such as a growing crop. */
export const BACKDROP_TICKS = { fight: seconds(0.5), calm: seconds(2), quiet: seconds(4) };

/** A hero who walks on has it rebuilt only after this many steps, since what comes into view is then still far off. */
export const STRIDE = 3;
/** One who has been ready for longer than this has stopped. */
export const REST_TICKS = 2;

/** These change nothing far from their hero, apart from a choice in a dialog. A mode's own commands may. */
const ADVENTURE_COMMANDS = new Set<string>(commandSchema.def.options.flatMap(({ shape }) => shape.type.def.values));

const isRival = ({ role, side, deadFor }: ActorView): boolean =>
  role === 'hero' && side === 'wild' && deadFor === undefined;

/** What the backdrop follows from, apart from where its hero stands. */
type Stance = Pick<Hero, 'zone' | 'revision' | 'fate' | 'talk' | 'hasMapOpen'>;

const isSameStance = (a: Stance, b: Stance): boolean =>
  a.revision === b.revision &&
  a.zone === b.zone &&
  a.fate === b.fate &&
  a.talk === b.talk &&
  a.hasMapOpen === b.hasMapOpen;

interface Built extends Stance, Pick<Hero, 'x' | 'y' | 'facing'> {
  readonly tick: number;
  readonly edition: number;
  /** The room or the house that the hero was in. */
  readonly within?: object;
  /** It would be wrong after a single step: it has a prompt, or sight is short. */
  readonly isBrittle: boolean;
}

const enclosureOf = (stage: Stage, hero: Hero): object | undefined => roomAt(stage.zone, hero) ?? houseAt(stage, hero);

/**
 * Decides when one player's view is looked at, and how much of it is built. The action is built for every look. The
 * backdrop, which is all the rest, is built only when something has happened that may change it.
 */
export class Viewer {
  private built?: Built;
  private recast: Report['recast'];
  private isUpset = false;
  private seesRival = false;
  private lookedAt = 0;
  /** The last look found nothing new, in a place where no creature prowls. Until something stirs, the next is the heartbeat's. */
  isQuiet = false;

  constructor(
    private readonly match: Match,
    private readonly seat: Seat,
    private readonly broadcast: Broadcast,
  ) {}

  /** Takes all that has happened, since what the hero did not witness may still change what it knows. */
  notice(events: readonly Located[]): void {
    const { hero } = this.seat;
    const concerns = ({ isRoutine, hero: addressee, zone, at }: Located): boolean =>
      !isRoutine &&
      (addressee === undefined ? zone === hero.zone && (!at || isWithin(at, hero, REACH)) : addressee === hero.id);
    if (!events.some(concerns)) return;
    this.isUpset = true;
    this.broadcast.pieces.forgetAims(hero);
  }

  /** Takes a command of the hero's that has been carried out. */
  follow(command: Command): void {
    // Whatever a blow or a step changes comes with an event, or shows in the hero's stance.
    if (command.type === 'attack' || command.type === 'move') return;
    this.isUpset = true;
    this.broadcast.pieces.forgetAims(this.seat.hero);
    if (command.type === 'choose' || !ADVENTURE_COMMANDS.has(command.type)) this.broadcast.edition++;
  }

  /** Whether to look now. With `hasNews` it always is. */
  isDue(hasNews: boolean): boolean {
    const { match, seat, broadcast, built } = this;
    const { hero } = seat;
    const stage = match.world.stageOf(hero);
    const isFighting = this.seesRival || broadcast.isFightNear(stage, hero);
    const hasChanged =
      !built || built.edition !== broadcast.edition || !isSameStance(built, hero) || this.hasMovedOn(stage, built);
    this.isUpset ||= hasChanged || (isFighting && stage.tick - built.tick >= BACKDROP_TICKS.fight);
    return hasNews || isFighting || hasChanged || this.hasWaitedEnough(stage);
  }

  /** Call it only when one is due. */
  look(): MatchView | Action {
    const { hero } = this.seat;
    const stage = this.match.world.stageOf(hero);
    this.lookedAt = stage.tick;
    const isStale = this.isUpset || stage.tick - this.built!.tick >= BACKDROP_TICKS[this.isQuiet ? 'quiet' : 'calm'];
    const view = isStale ? this.whole(stage) : this.action(stage);
    this.seesRival =
      hero.banner !== undefined && view.actors.some((actor) => isRival(actor) && isWithin(actor, hero, NEAR));
    return view;
  }

  /** Whether the hero has walked far, or into another room, or has come to rest somewhere new. */
  private hasMovedOn(stage: Stage, built: Built): boolean {
    const { hero } = this.seat;
    const steps = stepsBetween(built, hero);
    if (steps === 0 && built.facing === hero.facing) return false;
    const isAtRest = hero.readyAt < (stage.tick - REST_TICKS) * HUNDRED;
    return isAtRest || built.isBrittle || steps >= STRIDE || built.within !== enclosureOf(stage, hero);
  }

  /** In a contest the pace never depends on an unseen rival, since it would give them away. */
  private hasWaitedEnough(stage: Stage): boolean {
    const { hero } = this.seat;
    const waited = stage.tick - this.lookedAt;
    if (waited < LOOK_TICKS.busy) return false;
    return (
      (waited >= LOOK_TICKS.still && !this.isQuiet) ||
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

  private whole(stage: Stage): MatchView {
    const { match, seat, broadcast } = this;
    const { view, recast } = reportedView(match, seat, broadcast.lastRoster, broadcast.pieces);
    const { zone, x, y, facing, revision, fate, talk, hasMapOpen } = seat.hero;
    const [{ tick }, { edition }, within] = [stage, broadcast, enclosureOf(stage, seat.hero)];
    const isBrittle = view.chance !== null || view.around.radius < MIST_SIGHT;
    this.built = { zone, x, y, facing, revision, fate, talk, hasMapOpen, tick, edition, within, isBrittle };
    this.recast = recast;
    this.isUpset = false;
    return view;
  }
}

import type { Command } from '../../../../../core/game.ts';
import { inBox, samePoint, stepsBetween, type Point } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import type { Bot } from '../../../../../kit/bots/bot.ts';
import { Adventurer } from '../../../bot/adventurer.ts';
import { foesOf, isMarked, strike } from '../../../bot/fighting.ts';
import { wants } from '../../../bot/keeping.ts';
import { Patience } from '../../../bot/patience.ts';
import { shortRouteTo } from '../../../bot/routes.ts';
import type { Advice, Playbook, Situation, Tactic } from '../../../bot/tactic.ts';
import { BARS } from '../../../engine/bosses/doors.ts';
import type { AdventureCommand } from '../../../engine/commands.ts';
import { isInside } from '../../../engine/dungeon/rooms.ts';
import { REVIVE } from '../../../engine/modes/co-op/revive.ts';
import type { PartyDetail } from '../../../engine/modes/co-op/state.ts';
import type { MatchView } from '../../../engine/modes/match-view.ts';
import type { ActorView, AdventureView } from '../../../engine/view/view.ts';
import { YES } from '../../../engine/village/script.ts';
import { claiming } from '../../dungeons/bot/dungeons.ts';
import { GONG } from '../../rainbow/arena/programme.ts';

/** A follower keeps about this many steps from its leader, and goes this far from them for a foe or for loot. */
const [HEEL, LEASH] = [2, 7];
/** How long it goes without getting near its leader before it asks to be brought. */
const LOST_TICKS = seconds(3);
/** How long a ghost waits for a friend. */
const WAIT_TICKS = seconds(20);
/** How long it makes do with a full bag after a drop was refused, as it is when the post office holds too much. */
const HOARD_TICKS = seconds(30);
const IDLE_TICKS = 5;

/** The person who has been here longest. With no person, the first bot. */
function leaderOf({ mode }: MatchView): number {
  return mode.host ?? mode.seats[0]!.id;
}

function isFighting({ bout, floor, hero }: AdventureView): boolean {
  return floor?.isShut === true || (bout?.state === 'fighting' && inBox(bout.box, hero.x, hero.y));
}

/** Goes to a ghost and stays by it, striking what comes near. */
function reviving(): Tactic {
  const patience = new Patience(seconds(25));
  return {
    before(situation) {
      const { view, chart } = situation;
      const { goal, hero, actors } = view;
      const ghost =
        goal.quest === 'revive' && actors.find((at) => at.deadFor !== undefined && samePoint(at, goal.target!));
      if (!ghost || ghost.deadFor === undefined) return undefined;
      const gap = stepsBetween(hero, ghost);
      const isNearer = (other: ActorView): boolean =>
        other.role === 'hero' &&
        other.deadFor === undefined &&
        stepsBetween(other, ghost) < Math.min(gap, REVIVE.steps + 1);
      const death = Math.round(view.tick - ghost.deadFor);
      if (actors.some(isNearer) || patience.isSpent(view, -death)) return undefined;
      patience.begin(view, -death);
      return gap <= REVIVE.steps ? (strike(situation.content, view, chart) ?? 'wait') : { goTo: ghost };
    },
  };
}

/** What a follower does between fights: it guards its leader, takes its own loot, and leaves the story to them. */
function following(leader: () => Point | undefined): Tactic {
  const [patience, rewards] = [new Patience(seconds(6)), claiming()];
  const errand = (situation: Situation, near: Point): Advice | undefined => {
    const { view } = situation;
    const room = view.floor?.rooms.find(({ id }) => id === view.floor!.here);
    const lures = [
      ...foesOf(view).filter(({ mood }) => mood === 'angry'),
      ...view.drops.filter((drop) => wants(situation.content, view.hero, drop)),
      ...view.props.filter(({ kind, isOpen, lock }) => kind === 'chest' && !isOpen && !lock),
    ];
    for (const lure of lures) {
      if (stepsBetween(lure, near) > LEASH || patience.isSpent(view, lure.id) || (room && !isInside(room, lure)))
        continue;
      const path = shortRouteTo(situation, lure, 2 * LEASH);
      if (!path) continue;
      if (!('mood' in lure)) patience.begin(view, lure.id);
      return { path };
    }
    return undefined;
  };
  return {
    before(situation) {
      const { view, chart } = situation;
      const near = leader();
      if (!near || isFighting(view)) return undefined;
      const chore = strike(situation.content, view, chart) ?? rewards.after!(situation) ?? errand(situation, near);
      if (chore) return chore;
      // It is never the first into an arena.
      const isWary = view.bout?.state === 'waiting' && stepsBetween(view.hero, near) <= 2 * HEEL;
      return stepsBetween(view.hero, near) > HEEL && !isWary && !isMarked(view, near) ? { goTo: near } : 'wait';
    },
  };
}

/** One of a party. It follows and helps its leader, and plays the story itself only when it is the leader. */
export class Companion implements Bot<Command, MatchView> {
  private readonly adventurer: Adventurer;
  /** Where its leader was last seen. It is unset while it leads. */
  private leader?: Point;
  private nearAt = 0;
  private hasBowed = false;
  /** How full its bag was, if the last thing that it did was to drop something. */
  private droppedFrom?: number;
  private dropsAt = 0;
  idleTicks = 0;

  constructor(playbook: Playbook, ...tactics: Tactic[]) {
    // A boss's own tactics always have some advice, so reviving is asked before them.
    const first = { footing: [reviving] };
    this.adventurer = new Adventurer(
      { ...playbook, tactics: [...playbook.tactics, first] },
      ...tactics,
      following(() => this.leader),
    );
  }

  act(view: MatchView): Command | undefined {
    const { hero, tick, bout } = view;
    this.idleTicks = IDLE_TICKS;
    if (hero.fate) return this.haunt(view);
    if (view.ending) return { type: 'close' };
    const id = leaderOf(view);
    if (id === hero.id) return this.lead(view);
    const seen = view.actors.find((actor) => actor.id === id);
    // The Arena's gong is its leader's to sound. Once they are out, it must take its own bow, or the waves never end.
    const isLed = seen !== undefined && bout !== undefined && inBox(bout.box, seen.x, seen.y);
    if (view.dialog) return view.dialog.speaker === GONG && !isLed ? this.play(view) : { type: 'close' };
    const isAtBreak = isLed && isFighting(view) && view.props.some(({ kind }) => kind === GONG);
    // Two hands spoil a puzzle, so it waits at the door.
    const detail = view.mode.detail as PartyDetail;
    const isAtPuzzle = detail.isPuzzling || (bout?.isPuzzle && bout.state === 'waiting');
    if ((isAtBreak || isAtPuzzle) && view.goal.quest !== 'revive') return undefined;
    this.leader = seen ? { x: seen.x, y: seen.y } : (this.leader ?? hero);
    const isShutOut = detail.isShutOut || (bout?.state === 'fighting' && !isFighting(view));
    if (isFighting(view) || (seen && !isShutOut && stepsBetween(seen, hero) <= LEASH)) this.nearAt = tick;
    if (tick - this.nearAt > (isShutOut ? LOST_TICKS / 3 : LOST_TICKS)) {
      this.nearAt = tick;
      return { type: 'rejoin' };
    }
    return this.play(view);
  }

  /** After its bow it stays outside the Arena's bars, which lift when its friends have bowed too. */
  private lead(view: MatchView): Command | undefined {
    this.leader = undefined;
    if (this.hasBowed && !isFighting(view) && view.props.some(({ kind }) => kind === BARS)) return undefined;
    const command = this.play(view);
    this.hasBowed = view.dialog?.speaker === GONG && command?.type === 'choose' && command.option === YES;
    return command;
  }

  private play(view: MatchView): AdventureCommand | undefined {
    const { hero, tick } = view;
    if (hero.bag.length === this.droppedFrom) this.dropsAt = tick + HOARD_TICKS;
    this.adventurer.bag.mayDrop = tick >= this.dropsAt;
    const command = this.adventurer.act(view);
    this.droppedFrom = command?.type === 'drop' ? hero.bag.length : undefined;
    this.idleTicks = this.adventurer.idleTicks;
    return command;
  }

  private haunt({ hero, actors, tick }: MatchView): Command | undefined {
    const hasHope = actors.some(({ role, deadFor }) => role === 'hero' && deadFor === undefined);
    return hero.fate!.isDown && hasHope && tick < hero.fate!.at + WAIT_TICKS ? undefined : { type: 'respawn' };
  }
}

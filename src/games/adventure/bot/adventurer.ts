import { samePoint, stepsBetween, toward, type Point } from '../../../core/grid.ts';
import { seconds } from '../../../core/time.ts';
import type { Bot } from '../../../kit/bots/bot.ts';
import type { AdventureCommand } from '../engine/commands.ts';
import type { Content } from '../engine/content/content.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { Chart } from './chart.ts';
import { sidestep, foesOf, isMarked, strike } from './fighting.ts';
import { isAtLeisure } from './habits/leisure.ts';
import { BagKeeper, answer, confirmation, improve } from './keeping.ts';
import { DODGE_AT, activateFor, castFor, dodgeFor, ticksToBlow, waitsToCounter } from './kit.ts';
import { Patience } from './patience.ts';
import { routeTo, routeToUnseen, shortRouteTo, tilesOfFolk } from './routes.ts';
import { Rut } from './rut.ts';
import { ShortCuts } from './short-cuts.ts';
import { PRIORITIES, type Advice, type Playbook, type Situation, type Tactic } from './tactic.ts';

/** It thinks this often, which is about a person's reaction time, and keeps to its path in between. */
const DECISION_TICKS = 6;
/** How far it goes out of its way for loot, or to meet a foe that is after it. */
const DETOUR = 7;
/** A long path is kept for as long as this many of its next tiles are clear. */
const LOOKAHEAD = 16;
/** A side errand that takes longer than this is given up. */
const PATIENCE = seconds(15);

/** Follows the quest line as a player would: fights what is in the way, dodges what is marked, and picks up what is near. */
export class Adventurer implements Bot<AdventureCommand, AdventureView> {
  private readonly charts = new Map<string, Chart>();
  private readonly patience = new Patience(PATIENCE);
  private readonly content: Content;
  readonly bag: BagKeeper;
  private readonly tactics: readonly Tactic[];
  private path: Point[] = [];
  /** It is leaving marked ground, and may cross more of it. */
  private isFleeing = false;
  private decideAt = 0;
  private doubtedAt = '';
  private readonly rut = new Rut();
  private readonly shortCuts = new ShortCuts();
  /** Without this it never dodges, casts or uses an active. */
  usesKit = true;
  idleTicks = 0;

  /** `habits` are asked after the tactics that every bot has. Without any, it keeps to the story. */
  constructor({ content, tactics }: Playbook, ...habits: Tactic[]) {
    const known = PRIORITIES.flatMap((priority) => tactics.flatMap((chapter) => chapter[priority] ?? []));
    this.content = content;
    this.bag = new BagKeeper(content);
    this.tactics = [...known.map((make) => make(content)), ...habits];
  }

  act(view: AdventureView): AdventureCommand | undefined {
    const { hero, dialog } = view;
    this.idleTicks = hero.fate || dialog ? 0 : Math.min(DECISION_TICKS, hero.readyTick - view.tick) - 1;
    if (hero.fate) return { type: 'respawn' };
    if (dialog)
      return confirmation(dialog) ?? firstOf(this.tactics, (tactic) => tactic.answer?.(view)) ?? answer(dialog);
    const dodge = this.usesKit ? this.dodgeInTime(view) : undefined;
    if (dodge ?? !hero.isReady) return dodge;
    if (view.tick >= this.decideAt) {
      this.decideAt = view.tick + DECISION_TICKS;
      const command = this.decide(view);
      if (command) return command;
    }
    return this.follow(view);
  }

  /** Dodges a blow that is about to land, or else wakes in time to. */
  private dodgeInTime(view: AdventureView): AdventureCommand | undefined {
    const [left, chart] = [ticksToBlow(view), this.charts.get(view.zone.id)];
    this.idleTicks = Math.min(this.idleTicks, left - DODGE_AT - 1);
    if (left > DODGE_AT || !chart || (view.hero.isReady && this.isFleeing && this.path.length === 1)) return undefined;
    const dodge = dodgeFor({ content: this.content, view, chart });
    if (dodge) [this.path, this.decideAt] = [[], view.tick];
    return dodge;
  }

  /** Returns something to do at once, or lays a path. */
  private decide(view: AdventureView): AdventureCommand | undefined {
    const { hero, zone } = view;
    if (!this.charts.has(zone.id)) this.charts.set(zone.id, new Chart(this.content, zone));
    const chart = this.charts.get(zone.id)!;
    chart.learn(view);

    const situation: Situation = { content: this.content, view, chart };
    const ask = (turn: 'urgent' | 'before' | 'after'): Advice | undefined =>
      firstOf(this.tactics, (tactic) => tactic[turn]?.(situation));
    if (this.rut.isStalemate(view)) {
      this.path = [];
      return strike(this.content, view, chart);
    }
    const escape = ask('urgent') ?? (this.usesKit && waitsToCounter(situation) ? undefined : sidestep(view, chart));
    this.isFleeing = escape !== undefined;
    const remedy = escape ? undefined : this.rut.remedy(situation);
    const advice =
      escape ??
      this.bag.tend(view) ??
      (this.rut.isDeep ? remedy : undefined) ??
      (this.usesKit ? activateFor(situation) : undefined) ??
      ask('before') ??
      (this.usesKit ? castFor(situation) : undefined) ??
      strike(this.content, view, chart) ??
      improve(this.content, hero) ??
      remedy ??
      this.byShortCut(situation, ask('after'));
    if (advice === undefined) this.path = this.plan(situation);
    else if (advice === 'wait' || 'type' in advice) this.path = [];
    else this.path = 'path' in advice ? advice.path : this.plan(situation, advice.goTo);
    return typeof advice === 'object' && 'type' in advice ? advice : undefined;
  }

  /** Puts a journey by halo in place of a long walk. */
  private byShortCut(situation: Situation, advice?: Advice): Advice | undefined {
    const { goal } = situation.view;
    if (!situation.view.hero.halos || !isAtLeisure(this.content, situation.view)) return advice;
    if (advice === undefined) return goal.target && this.shortCuts.toward(situation, goal.target, goal.place);
    return (
      (typeof advice === 'object' && 'goTo' in advice ? this.shortCuts.toward(situation, advice.goTo) : undefined) ??
      advice
    );
  }

  /** A path to where a tactic wants to go, or else to what is near and worth it, or along the quest line. */
  private plan(situation: Situation, wanted?: Point): Point[] {
    const target = wanted ?? situation.view.goal.target;
    const detour = wanted ? undefined : this.detour(situation);
    if (detour) return detour;
    if (target && this.isOnCourse(situation, target)) return this.path;
    const path = target && routeTo(situation, target);
    if (target && !path && !wanted) this.doubtMemory(situation);
    return path ?? routeToUnseen(situation) ?? [];
  }

  /** Whatever brought a new goal may also have opened a far gate, and a boat opens the sea. */
  private doubtMemory({ view, chart }: Situation): void {
    if (this.doubtedAt !== view.goal.text) chart.forgetProps();
    this.doubtedAt = view.goal.text;
    if (view.hero.stats.sails > 0) chart.forgetDepths();
  }

  private detour(situation: Situation): Point[] | undefined {
    const { view } = situation;
    const lures = [
      ...foesOf(view).filter((foe) => foe.mood === 'angry'),
      ...view.drops.filter((drop) => this.bag.wants(view.hero, drop)),
      ...view.props.filter((prop) => prop.kind === 'chest' && !prop.isOpen && !prop.lock),
    ];
    for (const lure of lures) {
      if (stepsBetween(lure, view.hero) > DETOUR || this.patience.isSpent(view, lure.id)) continue;
      const path = shortRouteTo(situation, lure, 2 * DETOUR);
      if (!path) continue;
      this.patience.begin(view, lure.id);
      return path;
    }
    return undefined;
  }

  /** Whether the path in hand still leads to a target, and its next stretch is clear. */
  private isOnCourse(situation: Situation, target: Point): boolean {
    const { path } = this;
    const { view, chart } = situation;
    if (path.length <= LOOKAHEAD || !samePoint(path.at(-1)!, target) || stepsBetween(path[0]!, view.hero) > 1)
      return false;
    // It may have slid past a turn, and must not go back to take it.
    if (chart.isSlippery(path[0]!)) return false;
    const folk = tilesOfFolk(situation);
    return path.slice(0, LOOKAHEAD).every((at) => chart.isOpen(at) && !folk.has(chart.tileOf(at)));
  }

  private follow(view: AdventureView): AdventureCommand | undefined {
    const { hero } = view;
    // A slide may have carried it several tiles along.
    this.path.splice(0, this.path.slice(0, LOOKAHEAD).findIndex((at) => samePoint(at, hero)) + 1);
    const [next] = this.path;
    if (!next || stepsBetween(next, hero) !== 1 || (!this.isFleeing && isMarked(view, next))) return undefined;
    // A villager who is talked to stands still, and so would never get out of the way.
    if (this.path.length > 1 && view.actors.some((actor) => actor.side === 'folk' && samePoint(actor, next)))
      return undefined;
    return { type: 'move', direction: toward(hero, next) };
  }
}

function firstOf<T, R>(things: readonly T[], ask: (thing: T) => R | undefined): R | undefined {
  for (const thing of things) {
    const result = ask(thing);
    if (result !== undefined) return result;
  }
  return undefined;
}

import type { AdventureCommand } from '../../adventure/commands.ts';
import { CONTENT } from '../../adventure/content/content.ts';
import type { AdventureView, PropView } from '../../adventure/view/view.ts';
import { placeIds } from '../../adventure/worlds/place.ts';
import { samePoint, stepsBetween, toward, type Point } from '../../core/grid.ts';
import { seconds } from '../../core/time.ts';
import type { Bot, Players } from '../bot.ts';
import { Chart } from './chart.ts';
import { dodge, foesOf, isMarked, strike } from './fighting.ts';
import { answer, improve, tendBag, wants } from './keeping.ts';
import type { Advice, Situation } from './tactic.ts';
import { TACTICS } from './tactics.ts';

/** It thinks this often, which is about a person's reaction time, and keeps to its path in between. */
const DECISION_TICKS = 6;
/** How far it goes out of its way for loot, or to meet a foe that is after it. */
const DETOUR = 7;
const DETOUR_SEARCH = 300;
/** A long path is kept for as long as this many of its next tiles are clear. */
const LOOKAHEAD = 16;
/** A side errand that takes longer than this is given up. */
const PATIENCE = seconds(15);

/** Follows the quest line as a player would: fights what is in the way, dodges what is marked, and picks up what is near. */
export class Adventurer implements Bot<AdventureCommand, AdventureView> {
  private readonly charts = new Map<string, Chart>();
  /** When each errand was first taken up, by zone and id. */
  private readonly errands = new Map<string, number>();
  private readonly tactics = TACTICS.map((make) => make());
  private path: Point[] = [];
  /** It is leaving marked ground, and may cross more of it. */
  private isFleeing = false;
  private decideAt = 0;

  act(view: AdventureView): AdventureCommand | undefined {
    const { hero, dialog } = view;
    if (hero.fate) return { type: 'respawn' };
    if (dialog) return firstOf(this.tactics, (tactic) => tactic.answer?.(view)) ?? answer(dialog);
    if (!hero.isReady) return undefined;
    if (view.tick >= this.decideAt) {
      this.decideAt = view.tick + DECISION_TICKS;
      const command = this.decide(view);
      if (command) return command;
    }
    return this.follow(view);
  }

  /** Returns something to do at once, or lays a path. */
  private decide(view: AdventureView): AdventureCommand | undefined {
    const { hero, zone } = view;
    if (!this.charts.has(zone.id)) this.charts.set(zone.id, new Chart(zone));
    const chart = this.charts.get(zone.id)!;
    chart.learn(view);

    const situation: Situation = { view, chart };
    const ask = (turn: 'urgent' | 'before' | 'after'): Advice | undefined =>
      firstOf(this.tactics, (tactic) => tactic[turn]?.(situation));
    const escape = ask('urgent') ?? dodge(view, chart);
    this.isFleeing = escape !== undefined;
    const advice = escape ?? tendBag(hero) ?? ask('before') ?? strike(view, chart) ?? improve(hero) ?? ask('after');
    if (advice === undefined) this.path = this.plan(view, chart);
    else if (advice === 'wait' || 'type' in advice) this.path = [];
    else this.path = 'path' in advice ? advice.path : this.plan(view, chart, advice.goTo);
    return typeof advice === 'object' && 'type' in advice ? advice : undefined;
  }

  /** A path to where a tactic wants to go, or else to what is near and worth it, or along the quest line. */
  private plan(view: AdventureView, chart: Chart, wanted?: Point): Point[] {
    const { hero } = view;
    const target = wanted ?? view.goal.target;
    const folk = new Set(view.actors.filter((actor) => actor.side === 'folk').map((actor) => chart.tileOf(actor)));
    const extra = (tile: number, prop?: PropView): number =>
      folk.has(tile) ? 2000 : prop?.isSolid ? costThrough(view, prop) : 0;
    const routeTo = (to: Point, limit?: number): Point[] | undefined =>
      chart.route(hero, (at) => samePoint(at, to), extra, to, limit);

    const errands = [
      ...foesOf(view).filter((foe) => foe.mood === 'angry'),
      ...view.drops.filter((drop) => wants(hero, drop)),
      ...view.props.filter((prop) => prop.kind === 'chest' && !prop.isOpen && !prop.lock),
    ];
    for (const errand of wanted ? [] : errands) {
      if (stepsBetween(errand, hero) > DETOUR) continue;
      const key = `${view.zone.id} ${errand.id}`;
      if (view.tick - (this.errands.get(key) ?? view.tick) > PATIENCE) continue;
      const path = routeTo(errand, DETOUR_SEARCH);
      if (!path || path.length > 2 * DETOUR) continue;
      if (!this.errands.has(key)) this.errands.set(key, view.tick);
      return path;
    }
    if (target && this.isOnCourse(view, chart, target, folk)) return this.path;
    return (target && routeTo(target)) ?? chart.route(hero, (at) => !chart.isSeen(at), extra) ?? [];
  }

  /** Whether the path in hand still leads to a target, and its next stretch is clear. */
  private isOnCourse({ hero }: AdventureView, chart: Chart, target: Point, folk: ReadonlySet<number>): boolean {
    const { path } = this;
    if (path.length <= LOOKAHEAD || !samePoint(path.at(-1)!, target) || stepsBetween(path[0]!, hero) > 1) return false;
    return path.slice(0, LOOKAHEAD).every((at) => chart.isOpen(at) && !folk.has(chart.tileOf(at)));
  }

  private follow(view: AdventureView): AdventureCommand | undefined {
    const { hero } = view;
    if (this.path[0] && samePoint(this.path[0], hero)) this.path.shift();
    const [next] = this.path;
    if (!next || stepsBetween(next, hero) !== 1 || (!this.isFleeing && isMarked(view, next))) return undefined;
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

/** Pots break and doors open, but other props must be walked round. */
function costThrough({ hero }: AdventureView, { kind, lock }: PropView): number {
  const keys = lock === undefined ? undefined : [lock, ...(CONTENT.items.get(lock).standIns ?? [])];
  const gives =
    kind === 'pot' || kind === 'wicket' || (kind === 'door' && (!keys || keys.some((key) => hero.purse[key])));
  return gives ? 150 : Infinity;
}

export const ADVENTURERS: Players = {
  best: () => new Adventurer(),
  tickLimit: seconds(30 * 60),
  places: placeIds(CONTENT),
};

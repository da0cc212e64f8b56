import { nearest, samePoint, stepsBetween, toward, type Point } from '../../../../../core/grid.ts';
import { between, happens, stream, type Stream } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import type { Bot } from '../../../../../kit/bots/bot.ts';
import { Chart } from '../../../bot/chart.ts';
import { sidestep, strike } from '../../../bot/fighting.ts';
import { BagKeeper } from '../../../bot/keeping.ts';
import type { AdventureCommand } from '../../../engine/commands.ts';
import type { Content } from '../../../engine/content/content.ts';
import type { MatchView } from '../../../engine/modes/match-view.ts';
import type { ActorView } from '../../../engine/view/view.ts';

const DOZE_TICKS = seconds(0.5);
const LOOK_TICKS = seconds(0.8);
const PLAN_TICKS = seconds(2);
const SEARCH_LIMIT = 2500;
/** A bot is no machine of a player: it pauses between blows, stumbles now and then, and misses some warnings. */
const FLAWS = { pause: [17, 26], stumbles: 0.12, stumble: 11, dodges: 0.6 } as const;

/** How a bot walks and fights among other heroes. What it wants is up to its mode. */
export abstract class Skirmisher<Detail> implements Bot<AdventureCommand, MatchView> {
  idleTicks = 0;
  protected readonly random: Stream;
  protected readonly keeper: BagKeeper;
  protected chart: Chart;
  private zone = '';
  private lookedAt = 0;
  private plan?: { readonly to: Point; readonly at: number; readonly path: Point[] };

  constructor(
    protected readonly content: Content,
    seed: string,
  ) {
    this.keeper = new BagKeeper(content);
    this.chart = new Chart(content, { width: 0, height: 0 });
    this.random = stream(seed, 'skirmisher');
  }

  protected abstract decide(view: MatchView, detail: Detail): AdventureCommand | undefined;

  /** What it costs to get past someone who stands in the way. */
  protected abstract costOf(actor: ActorView): number;

  act(view: MatchView): AdventureCommand | undefined {
    const { hero, mode, zone, tick } = view;
    if (!hero.isReady) return undefined;
    this.idleTicks = hero.fate ? 4 * DOZE_TICKS : DOZE_TICKS;
    if (hero.fate || mode.phase !== 'playing') return undefined;
    if (zone.id !== this.zone)
      [this.zone, this.chart, this.lookedAt] = [zone.id, new Chart(this.content, zone), -Infinity];
    if (tick >= this.lookedAt + LOOK_TICKS) this.look(view);
    const command = this.keeper.tend(view) ?? this.sidestep(view) ?? this.decide(view, mode.detail as Detail);
    if (command?.type === 'move') this.idleTicks = happens(this.random, FLAWS.stumbles) ? FLAWS.stumble : 0;
    else if (command) this.idleTicks = between(this.random, ...FLAWS.pause);
    return command;
  }

  private look(view: MatchView): void {
    this.chart.learn(view);
    this.lookedAt = view.tick;
  }

  private sidestep(view: MatchView): AdventureCommand | undefined {
    const advice =
      view.warnings.length > 0 && happens(this.random, FLAWS.dodges) ? sidestep(view, this.chart) : undefined;
    const step = typeof advice === 'object' && 'path' in advice ? advice.path[0] : undefined;
    return step && { type: 'move', direction: toward(view.hero, step) };
  }

  /** A step toward a tile, or into what stands on it. A foe in the way is struck. */
  protected goTo(view: MatchView, to: Point): AdventureCommand | undefined {
    const { hero, actors, tick } = view;
    if (samePoint(hero, to)) return undefined;
    const { plan } = this;
    if (plan?.path[0] && samePoint(plan.path[0], hero)) plan.path.shift();
    const standingOn = (at: Point): ActorView | undefined =>
      actors.find((actor) => samePoint(actor, at) && actor.deadFor === undefined);
    const next = plan?.path[0];
    const isSound =
      plan &&
      next &&
      stepsBetween(hero, next) === 1 &&
      tick < plan.at + PLAN_TICKS &&
      4 * stepsBetween(plan.to, to) < stepsBetween(hero, to) &&
      !standingOn(next);
    if (!isSound) this.plan = { to: { x: to.x, y: to.y }, at: tick, path: this.route(view, to) };
    const step = this.plan!.path[0];
    if (!step) return undefined;
    return { type: standingOn(step)?.side === 'wild' ? 'attack' : 'move', direction: toward(hero, step) };
  }

  private route({ hero, actors }: MatchView, to: Point): Point[] {
    const { chart } = this;
    const costs = new Map<number, number>();
    for (const actor of actors) if (actor.deadFor === undefined) costs.set(chart.tileOf(actor), this.costOf(actor));
    const extra: Parameters<Chart['route']>[2] = (tile, prop) =>
      costs.get(tile) ?? (prop?.isSolid ? (prop.kind === 'pot' ? 150 : Infinity) : 0);
    return chart.route(hero, (at) => samePoint(at, to), extra, to, SEARCH_LIMIT) ?? [];
  }

  /** A blow, shot or spell at a foe, if one would hit. */
  protected hit(view: MatchView, foe: ActorView): AdventureCommand | undefined {
    return strike(this.content, { ...view, actors: [foe] }, this.chart);
  }

  protected fight(view: MatchView, foe: ActorView): AdventureCommand | undefined {
    return this.hit(view, foe) ?? this.goTo(view, foe);
  }

  /** Goes for the nearest loot that it wants, within some steps. */
  protected loot(view: MatchView, steps: number): AdventureCommand | undefined {
    const { hero, drops } = view;
    const wanted = drops.filter((drop) => stepsBetween(drop, hero) <= steps && this.keeper.wants(hero, drop));
    const drop = nearest(hero, wanted);
    return drop && this.goTo(view, drop);
  }
}

import {
  DIRECTIONS,
  ahead,
  distance,
  nearest,
  samePoint,
  stepsBetween,
  toward,
  type Point,
} from '../../../../../core/grid.ts';
import { between, happens } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import type { AdventureCommand } from '../../../engine/commands.ts';
import type { MatchView } from '../../../engine/modes/match-view.ts';
import type { ActorView } from '../../../engine/view/view.ts';
import { Skirmisher } from '../../contests/bot/skirmisher.ts';
import { isInside } from '../rules/edge.ts';
import type { FreeForAllDetail } from '../rules/report.ts';
import type { Circle } from '../rules/rounds.ts';

/** By world: how likely it is to pick a fight with a rival whom it meets, and how near they must come. */
const TEMPERS = [
  { boldness: 0.04, steps: 5 },
  { boldness: 0.1, steps: 6 },
  { boldness: 0.18, steps: 7 },
  { boldness: 0.45, steps: 12 },
] as const;
const MOOD_TICKS = seconds(8);
const GRUDGE_TICKS = seconds(3);
/** With less of its health than this, it runs from anyone who has more. */
const SHAKEN = 0.45;
const HUNTING_STEPS = 6;

/** A bot for Free for all. It loots first, and grows bolder as the worlds grow smaller. */
export class Contender extends Skirmisher<FreeForAllDetail> {
  private health = 0;
  private angryUntil = 0;
  private mood = { isBold: false, until: 0 };
  private stroll?: Point;

  protected costOf(): number {
    return 400;
  }

  protected decide(view: MatchView, { round, safe }: FreeForAllDetail): AdventureCommand | undefined {
    const { hero, goal, tick } = view;
    const { boldness, steps } = TEMPERS[round]!;
    if (tick >= this.mood.until) this.mood = { isBold: happens(this.random, boldness), until: tick + MOOD_TICKS };

    const foes = view.actors.filter(({ side, deadFor }) => side === 'wild' && deadFor === undefined);
    const [rival, creature] = ['hero', 'creature'].map((role) =>
      nearest(
        hero,
        foes.filter((foe) => foe.role === role),
      ),
    );
    const isAimedAt = rival !== undefined && toward(rival, hero) === rival.facing;
    if (hero.health < this.health && isAimedAt) this.angryUntil = tick + GRUDGE_TICKS;
    this.health = hero.health;
    if (goal.quest === 'last-stand') {
      const isNear = rival && distance(rival, safe) <= distance(hero, safe) + 2;
      return (rival && this.hit(view, rival)) ?? this.goTo(view, isNear ? rival : safe);
    }
    if (!isInside(safe, hero, 1.5)) return this.goTo(view, safe);

    const share = hero.health / hero.stats.maxHealth;
    if (rival && stepsBetween(hero, rival) <= steps) {
      if (share < SHAKEN && share <= rival.health) return this.flee(view, rival, safe) ?? this.hit(view, rival);
      const isKeen = tick < this.angryUntil || (this.mood.isBold && hero.worn.weapon !== undefined);
      if (isKeen && isInside(safe, rival)) return this.fight(view, rival);
    }
    const isWorthIt = (prey: ActorView): boolean =>
      isInside(safe, prey, 2) && stepsBetween(hero, prey) <= (share > SHAKEN && hero.worn.weapon ? HUNTING_STEPS : 1);
    return (
      (creature && isWorthIt(creature) ? this.fight(view, creature) : undefined) ??
      this.loot({ ...view, drops: view.drops.filter((drop) => isInside(safe, drop, 2)) }, 7) ??
      (goal.target && this.goTo(view, goal.target)) ??
      this.roam(view, safe)
    );
  }

  private flee({ hero, actors }: MatchView, from: Point, safe: Circle): AdventureCommand | undefined {
    const ways = DIRECTIONS.filter((way) => {
      const to = ahead(hero, way);
      const isFree = this.chart.isOpen(to) && !actors.some((actor) => samePoint(actor, to));
      return isFree && isInside(safe, to, 1.5) && stepsBetween(to, from) > stepsBetween(hero, from);
    });
    const [direction] = ways.sort((a, b) => distance(ahead(hero, a), safe) - distance(ahead(hero, b), safe));
    return direction && { type: 'move', direction };
  }

  private roam(view: MatchView, safe: Circle): AdventureCommand | undefined {
    const { stroll } = this;
    const isGood = stroll && isInside(safe, stroll, 2) && stepsBetween(view.hero, stroll) > 1;
    const step = isGood ? this.goTo(view, stroll) : undefined;
    const reach = Math.floor(0.7 * safe.radius);
    const aside = (): number => between(this.random, -reach, reach);
    if (!step) this.stroll = { x: safe.x + aside(), y: safe.y + aside() };
    return step;
  }
}

import { DIRECTIONS, nearest, samePoint, stepsBetween, toward, type Point } from '../../../../../core/grid.ts';
import { happens, pick } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import type { AdventureCommand } from '../../../engine/commands.ts';
import type { MatchView } from '../../../engine/modes/match-view.ts';
import type { ActorView, DialogView, GoalView } from '../../../engine/view/view.ts';
import { Skirmisher } from '../../contests/bot/skirmisher.ts';
import { ISLE, WALL, ringOf, spotIn, spotInVillage, type TribeId } from '../rules/layout.ts';
import type { TribesDetail } from '../rules/report.ts';

/** What it costs to go through, where a step costs 100. */
const BREAKING: Readonly<Record<string, number>> = { timber: 1200, stone: 2600 };
const DUEL_STEPS = 5;
const GUARD_STEPS = 14;
const RECALL_STEPS = 34;
/** It waits this long by the ford for its friends, so as not to attack alone. */
const RALLY = { out: 20, ticks: seconds(12), steps: 8 };
/** How likely it is to stay at home for a while after rising, and for how long. */
const HOME_GUARD = { share: 0.25, ticks: seconds(40) };

/** A bot for Tribes. In peace it does its chores. In war it raids in company, and comes home to an alarm. */
export class Tribesman extends Skirmisher<TribesDetail> {
  private raid?: { readonly prey: TribeId; readonly staysUntil: number; leavesAt?: number };

  protected costOf({ role, side, kind }: ActorView): number {
    if (role === 'hero') return side === 'wild' ? 400 : 150;
    const [material = '', work] = kind.split('-');
    return side === 'wild' ? (BREAKING[material] ?? 400) : work === 'gate' ? 0 : Infinity;
  }

  override act(view: MatchView): AdventureCommand | undefined {
    if (view.hero.fate) this.raid = undefined;
    return super.act(view);
  }

  protected decide(view: MatchView, detail: TribesDetail): AdventureCommand | undefined {
    const { hero, dialog, tick } = view;
    const { tribe, age, isAlarmed, command, foes, chore } = detail;
    if (dialog) return this.shop(dialog);
    const enemies = view.actors.filter(({ side, deadFor }) => side === 'wild' && deadFor === undefined);
    const rival = nearest(
      hero,
      enemies.filter(({ role }) => role === 'hero'),
    );
    const beast = nearest(
      hero,
      enemies.filter(({ role, tribe: owner }) => role === 'creature' && !owner),
    );
    if (beast && stepsBetween(hero, beast) <= 3) return this.fight(view, beast);
    if (age === 'gather' || age === 'fortify') return this.loot(view, 3) ?? this.work(view, chore);

    const home = spotInVillage(tribe);
    const isNearHome = stepsBetween(hero, home) <= RECALL_STEPS;
    const blow = rival && this.hit(view, rival);
    if (blow) return blow;
    if (
      rival &&
      stepsBetween(hero, rival) <= (isNearHome ? GUARD_STEPS : DUEL_STEPS) &&
      this.isInTheOpen(view, rival, foes)
    )
      return this.goTo(view, rival);
    if (isAlarmed && isNearHome) return this.goTo(view, rival ?? spotInVillage(tribe, -WALL + 1));

    if (!this.raid || !foes.includes(this.raid.prey)) {
      const staysUntil = happens(this.random, HOME_GUARD.share) ? tick + HOME_GUARD.ticks : 0;
      this.raid = { prey: happens(this.random, 0.5) ? foes[0]! : pick(this.random, foes), staysUntil };
    }
    const isQuick = chore && chore.quest !== 'gather' && ringOf(tribe, hero) <= WALL + 1;
    const isGuard = command === 'defend' || (command === 'free' && tick < this.raid.staysUntil);
    if (isGuard || isQuick) return this.work(view, chore);
    const prey = foes.find((foe) => foe === command) ?? this.raid.prey;
    const spot = spotIn(tribe, RALLY.out);
    if (this.isRallying(view, spot, tribe)) return stepsBetween(hero, spot) > 2 ? this.goTo(view, spot) : undefined;
    return this.loot(view, 2) ?? this.storm(view, prey, enemies);
  }

  /** It does not chase a rival who is behind that rival's own walls, but breaks in for the chief. */
  private isInTheOpen({ hero }: MatchView, rival: ActorView, foes: readonly TribeId[]): boolean {
    return foes.every((foe) => ringOf(foe, rival) >= WALL || ringOf(foe, hero) < WALL);
  }

  private shop({ options }: DialogView): AdventureCommand {
    const isArms = ({ shows = '' }: DialogView['options'][number]): boolean => /shield|weapon/.test(shows);
    return options.findLast((option) => isArms(option) && !option.disabled)?.command ?? { type: 'close' };
  }

  private work(view: MatchView, chore?: GoalView): AdventureCommand | undefined {
    const { hero, chance } = view;
    const target = chore?.target;
    if (!target) return undefined;
    if (chore.quest !== 'build' || stepsBetween(hero, target) > 1) return this.goTo(view, target);
    const isOffered = chance !== null && (samePoint(chance, target) || !chance.isTooDear);
    if (isOffered && !chance.isTalk) return { type: 'interact' };
    return { type: 'move', direction: samePoint(hero, target) ? pick(this.random, DIRECTIONS) : toward(hero, target) };
  }

  private isRallying({ hero, actors, tick, mode }: MatchView, spot: Point, tribe: TribeId): boolean {
    const raid = this.raid!;
    if (stepsBetween(hero, spot) <= 3) {
      const friends = actors.filter(({ role, side }) => role === 'hero' && side !== 'wild');
      const here = friends.filter((friend) => stepsBetween(friend, spot) <= RALLY.steps).length;
      const isEnough = 3 * here >= 2 * mode.seats.filter(({ team }) => team === tribe).length;
      raid.leavesAt = Math.min(raid.leavesAt ?? Infinity, isEnough ? tick : tick + RALLY.ticks);
    } else if (stepsBetween(hero, ISLE) < RALLY.out) raid.leavesAt ??= tick;
    return tick < (raid.leavesAt ?? Infinity);
  }

  private storm(view: MatchView, prey: TribeId, enemies: readonly ActorView[]): AdventureCommand | undefined {
    const { hero } = view;
    const seat = spotInVillage(prey);
    const isInside = ringOf(prey, hero) < WALL;
    const tower = nearest(
      hero,
      enemies.filter(({ kind }) => kind.endsWith('tower')),
    );
    if (isInside && tower && stepsBetween(hero, tower) <= DUEL_STEPS + 2) return this.fight(view, tower);
    const chief = enemies.find((enemy) => samePoint(enemy, seat));
    const isExposed = chief && !enemies.some((enemy) => enemy !== chief && isBetween(hero, enemy, chief));
    return (isExposed ? this.hit(view, chief) : undefined) ?? this.goTo(view, seat);
  }
}

function isBetween(from: Point, at: Point, to: Point): boolean {
  return stepsBetween(from, at) + stepsBetween(at, to) === stepsBetween(from, to);
}

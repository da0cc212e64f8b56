// The brain that both games' bots fight with: try actions on a sketch of the view, and judge where the round would end.
import type { Command } from '../../../core/game.ts';
import { shuffled, type Stream } from '../../../core/random.ts';
import { CASUAL_PLANS } from '../../../kit/bots/bot.ts';
import { isStanding } from '../rules/hero.ts';
import { copy, sketchOf } from '../rules/sketch.ts';
import type { Company, LegendsView, Turn } from '../rules/state.ts';

export interface Tactics<S extends Company, C extends Command> {
  /** What the active hero can do. */
  deeds(state: S): C[];
  take(turn: Turn<S>, deed: C): void;
  /** How good a position is, if the heroes do no more this round. */
  judge(state: S): number;
}

/** How a rung of the ladder plays. */
export interface Temper {
  readonly rung: 'best' | 'casual' | 'mindless';
  readonly random: Stream;
  /** Types of command that it never gives, to measure what they are worth. */
  readonly forbidden?: readonly string[];
  /** What it chose a hero for, which saves searching again if those are still the heroes that it sees. */
  intended?: { readonly heroes: string; readonly hero: number; readonly deed: Command };
}

/** A part of a round, played on a sketch. */
interface Plan<S, C> {
  readonly state: S;
  readonly first?: { readonly hero: number; readonly deed: C };
  readonly worth: number;
  /** What may be lost to the monsters' dodges, which the sketch leaves out. */
  readonly risk: number;
}

/** How many of the best plans so far are carried on by another hero. */
const BEAM = 3;

function extended<S extends Company, C extends Command>(
  tactics: Tactics<S, C>,
  plan: Plan<S, C>,
  hero: number,
  deed: C,
): Plan<S, C> {
  let dodge = 0;
  const turn = sketchOf(plan.state, undefined, (chance) => {
    dodge = chance / 100;
    return false;
  });
  turn.state.active = hero;
  tactics.take(turn, deed);
  const worth = tactics.judge(turn.state);
  const risk = plan.risk + dodge * Math.max(0, worth - plan.worth);
  return { state: turn.state, first: plan.first ?? { hero, deed }, worth, risk };
}

const byWorth = <S, C>(a: Plan<S, C>, b: Plan<S, C>): number => b.worth - b.risk - (a.worth - a.risk);

/** The first step of the best order of play for all who have yet to act, or of a few random ones for the active hero. */
export function search<S extends Company, C extends Command>(
  tactics: Tactics<S, C>,
  state: S,
  temper: Temper,
): C | { type: 'select'; hero: number } | undefined {
  const { rung, random, forbidden = [], intended } = temper;
  temper.intended = undefined;
  if (intended?.hero === state.active && intended.heroes === JSON.stringify(state.heroes)) return intended.deed as C;
  const deedsOf = (from: S, active: number): C[] =>
    tactics.deeds(Object.assign(copy(from), { active })).filter(({ type }) => !forbidden.includes(type));
  const start: Plan<S, C> = { state, worth: tactics.judge(state), risk: 0 };
  if (rung !== 'best') {
    const few = shuffled(random, deedsOf(state, state.active)).slice(0, CASUAL_PLANS);
    return few.map((deed) => extended(tactics, start, state.active, deed)).sort(byWorth)[0]?.first?.deed;
  }
  const whole: Plan<S, C>[] = [];
  for (let plans = [start]; plans.length > 0;) {
    const longer = plans.flatMap((plan) => {
      const next = plan.state.heroes
        .filter((hero) => isStanding(hero) && !hero.hasActed)
        .flatMap(({ id }) => deedsOf(plan.state, id).map((deed) => extended(tactics, plan, id, deed)));
      if (next.length === 0) whole.push(plan);
      return next;
    });
    plans = longer.sort(byWorth).slice(0, BEAM);
  }
  const { first } = whole.sort(byWorth)[0]!;
  if (!first || first.hero === state.active) return first?.deed;
  temper.intended = { heroes: JSON.stringify(state.heroes), ...first };
  return { type: 'select', hero: first.hero };
}

/** The attack or spell with the biggest number. */
export function biggestBlow({ previews }: LegendsView): Command | undefined {
  const [blow] = previews.toSorted((a, b) => b.damage - a.damage);
  if (!blow) return undefined;
  const { spell, target } = blow;
  return spell === undefined ? ({ type: 'attack', target } as Command) : ({ type: 'cast', spell, target } as Command);
}

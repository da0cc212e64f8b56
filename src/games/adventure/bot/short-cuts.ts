import { nearest, samePoint, stepsBetween, type Point } from '../../../core/grid.ts';
import { seconds } from '../../../core/time.ts';
import { Patience } from './patience.ts';
import type { Advice, Situation } from './tactic.ts';

/** A journey by halo must save this many steps. Another place counts as this far beyond its portal. */
const WORTH_IT = 25;
const BEYOND_A_PORTAL = 40;
/** It takes no short cut twice in this time, since the way on from a halo may first lead back past another. */
const MEMORY_TICKS = seconds(120);

/** Travels by halo where that is quicker than walking. */
export class ShortCuts {
  private readonly taken = new Map<string, number>();
  private readonly patience = new Patience(seconds(20));

  /** The command to travel, or the halo to walk to first. `place` is where the target leads, if it is a portal. */
  toward({ content, view }: Situation, target: Point, place?: string): Advice | undefined {
    const { hero, zone, tick } = view;
    if (!hero.halos || view.floor || (place === undefined && stepsBetween(hero, target) <= WORTH_IT)) return undefined;
    const local = hero.halos.filter((halo) => halo.zone === zone.id);
    const abroad =
      place !== undefined && !content.places.get(place).floor
        ? hero.halos.find((halo) => halo.zone === place)
        : undefined;
    const [from, to] = [nearest(hero, local), abroad ?? nearest(target, local)];
    if (!from || !to || from === to || tick < (this.taken.get(to.id) ?? -Infinity) + MEMORY_TICKS) return undefined;
    const rest = abroad ? -BEYOND_A_PORTAL : stepsBetween(to, target);
    const plan = `${from.id} ${to.id} ${Math.floor(tick / MEMORY_TICKS)}`;
    if (stepsBetween(hero, from) + rest + WORTH_IT > stepsBetween(hero, target) || this.patience.isSpent(view, plan))
      return undefined;
    this.patience.begin(view, plan);
    if (!samePoint(hero, from)) return { goTo: from };
    this.taken.set(to.id, tick);
    return { type: 'travel', to: to.id };
  }
}

import { stepsBetween } from '../../../../../core/grid.ts';
import { VISIBLE, sightAt } from '../../../engine/hero/senses.ts';
import { goal, watchingGoal, withoutGhosts } from '../../../engine/modes/contest.ts';
import type { Report, Seat, Standing } from '../../../engine/modes/mode.ts';
import type { AdventureView, GoalView, PropView } from '../../../engine/view/view.ts';
import { isInside } from './edge.ts';
import { explainPrize } from './falls.ts';
import { PARTING_TICKS, ROUNDS, type Circle } from './rounds.ts';
import { survivorsOf, type FreeForAll } from './state.ts';

export interface FreeForAllDetail {
  /** The world that is being played, from 0. */
  readonly round: number;
  /** The ring that is drawn on the ground, or else the whole world. */
  readonly safe: Circle;
  /** At the end: why this hero has been paid what it has. */
  readonly verdict?: string;
}

const LOOTING_STEPS = 16;

function countdownOf({ state, world }: FreeForAll): Report['countdown'] {
  const { tick } = world.saga;
  const { edge, truceUntil, closings, round } = state;
  if (tick < truceUntil) return { text: 'The truce ends', endsAt: truceUntil };
  if (closings === 0) return { text: 'The Void stirs', endsAt: edge.closedAt };
  if (tick < edge.closesAt) return { text: 'The Void closes in', endsAt: edge.closesAt };
  if (tick < edge.closedAt) return { text: 'The Void is closing', endsAt: edge.closedAt };
  return round + 1 < ROUNDS.length ? { text: 'The next world', endsAt: edge.closedAt + PARTING_TICKS } : undefined;
}

function nearestChest({ props, around, hero }: AdventureView, safe: Circle): PropView | undefined {
  return props
    .filter((prop) => prop.kind === 'chest' && !prop.isOpen && sightAt(around, prop) === VISIBLE)
    .filter((chest) => isInside(safe, chest, 2) && stepsBetween(chest, hero) <= LOOTING_STEPS)
    .sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero))[0];
}

function goalOf(match: FreeForAll, { hero }: Seat, view: AdventureView): GoalView {
  const { edge, watching } = match.state;
  if (match.phase === 'over') return goal('over', 'The match is over');
  if (hero.fate) return watchingGoal(match, watching, hero);
  const left = survivorsOf(match).length;
  if (edge.to.radius === 0) return goal('last-stand', `Stay near the *middle*, and fight: ${left} left`, edge.to);
  // No ring is drawn until the Void first stirs.
  const refuge = edge.to.radius < edge.from.radius ? 'inside the *purple ring*' : 'back to *land*';
  if (!isInside(edge.to, hero)) return goal('edge', `Flee the Void: get ${refuge}`, edge.to);
  const chest = nearestChest(view, edge.to);
  if (!hero.worn.weapon) return goal('arm', 'Open a *chest* for a weapon', chest);
  return goal('survive', `Loot, and be the *last one standing*: ${left} left`, chest);
}

const tables = new WeakMap<FreeForAll, { readonly left: number; readonly standings: readonly Standing[] }>();

/** It changes only when someone is out. It is frozen, so that a delta need not look through it. */
function standingsOf(match: FreeForAll): readonly Standing[] {
  const left = survivorsOf(match).length;
  if (tables.get(match)?.left !== left) {
    const standings = match.state.contenders
      .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.slain - a.slain)
      .map(({ name, hero, slain, place }) => ({
        id: hero,
        name,
        hero,
        score: `${slain} slain`,
        isOut: place !== undefined,
      }));
    tables.set(match, { left, standings: Object.freeze(standings) });
  }
  return tables.get(match)!.standings;
}

export function report(match: FreeForAll, seat: Seat, view: AdventureView): Report<FreeForAllDetail> {
  if (match.phase === 'gathering')
    return { overrides: { goal: goal('muster', 'Wait for the start. The *sign* has the rules') } };
  const { round, edge } = match.state;
  return {
    overrides: { goal: goalOf(match, seat, view) },
    recast: (actors) => withoutGhosts(actors, seat.hero),
    countdown: match.phase === 'playing' ? countdownOf(match) : undefined,
    standings: standingsOf(match),
    detail: { round, safe: edge.to, verdict: match.ending && explainPrize(match, seat) },
  };
}

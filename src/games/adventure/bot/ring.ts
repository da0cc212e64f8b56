// What the tactics for bosses share.
import { ahead, inBox, inLine, samePoint, stepsBetween, type Direction, type Point } from '../../../core/grid.ts';
import { styleOf } from '../engine/combat/weapons.ts';
import type { BoutView } from '../engine/view/bout.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { Advice, Situation } from './tactic.ts';

/** The bout under way with one boss, if the hero is in it. */
export function boutWith({ bout, hero }: AdventureView, boss: string): BoutView | undefined {
  return bout?.boss === boss && bout.state === 'fighting' && inBox(bout.box, hero.x, hero.y) ? bout : undefined;
}

export const along = (path?: Point[]): Advice => (path?.length ? { path } : 'wait');

/** The way to a goal that keeps off foes, marked tiles and `hazards`. */
export function safeRoute(
  { view, chart }: Situation,
  isGoal: (at: Point) => boolean,
  hazards: readonly Point[] = [],
): Point[] | undefined {
  const foes = view.actors.filter(({ side }) => side === 'wild');
  const shunned = new Set(
    [...foes, ...hazards, ...view.warnings.flatMap(({ tiles }) => tiles)].map((at) => chart.tileOf(at)),
  );
  return chart.route(view.hero, isGoal, (tile, prop) => (shunned.has(tile) || prop?.isSolid ? Infinity : 0));
}

/** The way in which a blow or shot from some tile would reach one of the targets, and nothing else first. */
function lineFrom({ content, view, chart }: Situation, from: Point, targets: readonly Point[]): Direction | undefined {
  const { range } = styleOf(content, view.hero);
  const isClear = (at: Point): boolean =>
    chart.isOpen(at) && !view.actors.some((actor) => actor.side === 'wild' && samePoint(actor, at));
  for (const target of targets) {
    const [direction, steps] = [inLine(from, target), stepsBetween(from, target)];
    if (!direction || steps > range) continue;
    if (Array.from({ length: steps - 1 }).every((_, tile) => isClear(ahead(from, direction, tile + 1))))
      return direction;
  }
  return undefined;
}

/** Strikes one of some targets, or goes to where it could. */
export function pursue(situation: Situation, targets: readonly Point[], hazards?: readonly Point[]): Advice {
  const direction = lineFrom(situation, situation.view.hero, targets);
  if (direction) return { type: 'attack', direction };
  const path = targets.length > 0 && safeRoute(situation, (at) => !!lineFrom(situation, at, targets), hazards);
  return path ? { path } : 'wait';
}

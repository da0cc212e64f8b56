import { ahead, inLine, samePoint, stepsBetween, type Direction, type Point } from '../../../core/grid.ts';
import { search } from '../../../core/path.ts';
import type { Faculty } from '../engine/combat/conditions.ts';
import { styleOf } from '../engine/combat/weapons.ts';
import type { AdventureCommand } from '../engine/commands.ts';
import type { Content } from '../engine/content/content.ts';
import type { ActorView, AdventureView, EffectView } from '../engine/view/view.ts';
import type { Chart } from './chart.ts';
import type { Advice, Situation } from './tactic.ts';

/** A ray is still on its way when its warning ends. */
function isInPathOf(shot: EffectView, at: Point): boolean {
  const steps = stepsBetween(shot, at);
  return (
    shot.kind === 'ray' &&
    shot.side === 'wild' &&
    steps <= shot.range &&
    samePoint(ahead(shot, shot.direction, steps), at)
  );
}

export function isMarked({ warnings, effects }: AdventureView, at: Point): boolean {
  return (
    warnings.some(({ tiles }) => tiles.some((tile) => samePoint(tile, at))) ||
    effects.some((shot) => isInPathOf(shot, at))
  );
}

/** Nearest first. */
export function foesOf({ actors, hero }: AdventureView): ActorView[] {
  // Like a player, it is taken in by a fake that keeps still.
  return actors
    .filter((actor) => actor.side === 'wild' && !actor.disguise)
    .sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero));
}

/** How many tiles it looks at for safe ground. */
const ESCAPE_SEARCH = 120;

/** Leaves a marked tile by the shortest way, to the side that stays nearest the foe. */
export function sidestep(view: AdventureView, chart: Chart): Advice | undefined {
  const { hero, actors } = view;
  if (!isMarked(view, hero)) return undefined;
  const foe = foesOf(view)[0] ?? hero;
  const path = search({
    size: chart.size,
    from: hero,
    limit: ESCAPE_SEARCH,
    isGoal: (x, y) => !isMarked(view, { x, y }),
    cost: (x, y) =>
      chart.isOpen({ x, y }) && !actors.some((actor) => actor.x === x && actor.y === y)
        ? chart.tollAt({ x, y }) + stepsBetween({ x, y }, foe) / 10
        : Infinity,
  });
  return path && { path };
}

/** The way to the nearest foe that is in line, in range, and with nothing solid between. */
export function lineToFoe(view: AdventureView, chart: Chart, range: number): Direction | undefined {
  const { hero } = view;
  for (const foe of foesOf(view)) {
    const [direction, steps] = [inLine(hero, foe), stepsBetween(hero, foe)];
    if (!direction || steps > range) continue;
    const between = Array.from({ length: steps - 1 }, (_, tile) => ahead(hero, direction, tile + 1));
    if (between.every((at) => chart.isOpen(at))) return direction;
  }
  return undefined;
}

export function cannot(content: Content, { hero }: AdventureView, faculty: Faculty): boolean {
  return hero.conditions.some(({ id }) => content.conditions.get(id).bars === faculty);
}

/** A blow or a shot that would hit something now. */
export function strike(content: Content, view: AdventureView, chart: Chart): AdventureCommand | undefined {
  const direction = cannot(content, view, 'attacking')
    ? undefined
    : lineToFoe(view, chart, styleOf(content, view.hero).range);
  return direction && { type: 'attack', direction };
}

/** Whether a tile is open, unmarked and free of anyone. */
export function isVacant({ view, chart }: Situation, at: Point): boolean {
  return chart.isOpen(at) && !isMarked(view, at) && !view.actors.some((actor) => samePoint(actor, at));
}

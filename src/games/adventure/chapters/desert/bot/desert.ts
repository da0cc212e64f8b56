import { ahead, samePoint, stepsBetween, type Direction, type Point } from '../../../../../core/grid.ts';
import type { Chart } from '../../../bot/chart.ts';
import { foesOf } from '../../../bot/fighting.ts';
import type { Advice, Situation, Tactic } from '../../../bot/tactic.ts';
import { suffers } from '../../../engine/combat/conditions.ts';
import { isWet } from '../../../engine/terrain/footing.ts';
import type { PropView } from '../../../engine/view/view.ts';
import { COAL } from '../burdens.ts';
import { noisy, sinking } from '../sands.ts';
import { COURT_SPAN, REFLECTED } from '../sunbeams.ts';

/** The mirrors to turn so that a beam from a tile reaches the beacon. `leans` holds those that it has already met. */
function solve(chart: Chart, from: Point, way: Direction, leans: Map<PropView, boolean>): PropView[] | undefined {
  let at = ahead(from, way);
  while (chart.isOpen(at) && chart.groundAt(at).id === 'sun-tiles') at = ahead(at, way);
  const prop = chart.propAt(at);
  if (prop?.kind === 'beacon')
    return [...leans].flatMap(([mirror, isTurned]) => (isTurned === mirror.isOpen ? [] : mirror));
  if (prop?.kind !== 'mirror') return undefined;
  for (const isTurned of leans.has(prop) ? [leans.get(prop)!] : [prop.isOpen, !prop.isOpen]) {
    const turns = solve(chart, at, REFLECTED[isTurned ? 'turned' : 'plain'][way], new Map(leans).set(prop, isTurned));
    if (turns) return turns;
  }
  return undefined;
}

function turnMirrors({ view, chart }: Situation): Advice | undefined {
  const { target } = view.goal;
  if (!target || chart.propAt(target)?.kind !== 'beacon') return undefined;
  const sunstone = view.props.find((prop) => prop.kind === 'sunstone' && stepsBetween(prop, target) <= COURT_SPAN);
  const mirror = sunstone && solve(chart, sunstone, 'north', new Map())?.[0];
  return mirror && { goTo: mirror };
}

const around = (_tile: number, prop?: PropView): number => (prop?.isSolid ? Infinity : 0);

/** With a coal it stops for nothing that is not in its way, and keeps its feet dry. */
function runCoal({ view: { hero, goal }, chart }: Situation): Advice | undefined {
  const { target } = goal;
  if (!target || !suffers(hero, COAL)) return undefined;
  const { width } = chart.size;
  const dryShod = (tile: number, prop?: PropView): number =>
    isWet(chart.groundAt({ x: tile % width, y: Math.floor(tile / width) })) ? Infinity : around(tile, prop);
  const path = chart.route(hero, (at) => samePoint(at, target), dryShod, target);
  return path && { path };
}

/** Never fights in quicksand, pauses on the dunes before a worm hears it, turns mirrors, and carries the coal. */
export function desertCraft(): Tactic {
  return {
    before({ view, chart }) {
      const { hero } = view;
      const isBeset = (): boolean => foesOf(view).some((foe) => stepsBetween(foe, hero) <= 5);
      if (!suffers(hero, sinking.id) || !isBeset()) return undefined;
      // It presses on while it can, so as not to turn back and forth.
      const front = ahead(hero, hero.facing);
      if (chart.isOpen(front) && !view.actors.some((actor) => samePoint(actor, front))) return { path: [front] };
      const path = chart.route(hero, (at) => chart.groundAt(at).id !== 'quicksand', around, undefined, 80);
      return path && { path };
    },
    after(situation) {
      const { view } = situation;
      if (view.zone.id !== 'desert') return undefined;
      const noise = (view.hero.conditions.find(({ id }) => id === noisy.id)?.until ?? 0) - view.tick;
      const isHunting = view.goal.quest === 'the-dinner-bell';
      if (noise > 0.75 * noisy.ticks && !isHunting && !foesOf(view).some(({ mood }) => mood === 'angry')) return 'wait';
      return runCoal(situation) ?? turnMirrors(situation);
    },
  };
}

import { inBounds, inBox, inLine, samePoint, stepsBetween, toward, type Point } from '../../../core/grid.ts';
import { Chart } from './chart.ts';
import { armedTraps, leadsIntoBlow, watcherOf } from './perils.ts';
import { routeRound } from './routes.ts';
import type { Order } from '../engine/commands.ts';
import type { Content } from '../engine/content/content.ts';
import type { ActorView, AdventureView } from '../engine/view/view.ts';
import { RINK, stopsOf } from './slides.ts';
import type { Situation } from './tactic.ts';

/** It gives up after this many orders in a row on one tile, as against a door that will not open. */
const MOST_TRIES = 12;

interface Journey {
  readonly zone: string;
  to: Point;
  /** It follows this creature or hero. */
  readonly actor?: number;
  /** It follows the quest pointer. */
  readonly isGoal?: boolean;
  from: Point;
  tries: number;
  /** The moves that it has made where there is ice. */
  readonly slides: Set<string>;
}

function shotAt(content: Content, { hero }: AdventureView, foe: ActorView): Order | undefined {
  const { range } = content.weapons.get(hero.worn.weapon?.gear?.type ?? 'Sword');
  const direction = inLine(hero, foe);
  return direction && stepsBetween(hero, foe) <= range ? { type: 'attack', direction } : undefined;
}

/** Whether a route leaves a dungeon's room for anything but what is plainly there: seen floor, a door or some other prop. */
function strays({ floor, hero }: AdventureView, chart: Chart, route: readonly Point[], to: Point): boolean {
  const box = floor?.rooms.find(({ id }) => id === floor.here)!.box;
  const isWithin = ({ x, y }: Point): boolean => !box || inBox(box, x, y);
  if (route.every(isWithin)) return false;
  return (isWithin(hero) && isWithin(to)) || !chart.isSeen(to) || !(chart.isOpen(to) || chart.propAt(to));
}

/** Walks to where a click or tap was, and does the obvious thing there. It knows only what the view shows. */
export class Walker {
  private journey?: Journey;
  private chart?: { readonly zone: string; readonly chart: Chart };

  /** `explain` is told why a walk ends early, where the player would not see why. */
  constructor(private readonly explain: (reason: string) => void) {}

  get destination(): Point | undefined {
    return this.journey?.to;
  }

  goTo(view: AdventureView, tile: Point): void {
    const { actors, hero, zone } = view;
    // Figures are taller than their tiles, so a tap on a head counts.
    const [actor] = [0, 1].flatMap((down) =>
      actors.filter(({ id, x, y }) => id !== hero.id && x === tile.x && y === tile.y + down),
    );
    const isProp = view.props.some((prop) => samePoint(prop, tile));
    const followed = actor && (samePoint(actor, tile) || !isProp) ? actor : undefined;
    this.journey = inBounds(zone, tile.x, tile.y)
      ? { zone: zone.id, to: followed ?? tile, actor: followed?.id, from: tile, tries: 0, slides: new Set() }
      : undefined;
  }

  /** Returns whether the pointer leads anywhere. */
  followPointer({ goal: { target }, zone }: AdventureView): boolean {
    this.journey = target && { zone: zone.id, to: target, isGoal: true, from: target, tries: 0, slides: new Set() };
    return target !== undefined;
  }

  stop(): void {
    this.journey = undefined;
  }

  /** The next order, for a hero who is ready. There is none while it waits for a blow to fall. */
  next(content: Content, view: AdventureView): Order | undefined {
    const order = this.journey?.zone === view.zone.id ? this.advance(content, view, this.journey) : undefined;
    if (!order) this.stop();
    return order === 'wait' ? undefined : order;
  }

  private advance(content: Content, view: AdventureView, journey: Journey): Order | 'wait' | undefined {
    const { hero, actors, zone } = view;
    if (journey.isGoal && view.bout?.isPuzzle && view.bout.state === 'fighting') {
      this.explain('In a puzzle, you choose each step.');
      return undefined;
    }
    const actor = actors.find(({ id }) => id === journey.actor);
    if (journey.actor !== undefined && !actor) return undefined;
    journey.to = actor ?? (journey.isGoal ? view.goal.target : undefined) ?? journey.to;
    const isFoe = actor?.side === 'wild';
    const blow = isFoe ? shotAt(content, view, actor) : undefined;
    journey.tries = samePoint(journey.from, hero) && !isFoe ? journey.tries + 1 : 0;
    journey.from = { x: hero.x, y: hero.y };
    if (blow) return blow;
    if (journey.tries > MOST_TRIES) return undefined;

    if (this.chart?.zone !== zone.id) this.chart = { zone: zone.id, chart: new Chart(content, zone) };
    const { chart } = this.chart;
    chart.learn(view);
    const situation = { content, view, chart };
    const traps = armedTraps(situation);
    const isTrapped = (at: Point): boolean => traps?.tiles.has(chart.tileOf(at)) ?? false;
    const path = routeRound(situation, journey.to, traps?.tiles) ?? [];
    if (!journey.isGoal && !actor && strays(view, chart, path, journey.to)) return undefined;
    if (path.slice(0, RINK / 2).some((at) => chart.isSlippery(at)) && path.length > 1) {
      const first = this.slide(situation, journey, path);
      return first && { type: 'move', direction: toward(hero, first) };
    }
    const [step, after] = path;
    // A player who points beyond traps means to cross them. One who asks for the goal may not have seen them.
    if (journey.isGoal && step && isTrapped(step) && !isTrapped(hero)) {
      this.explain(`You stop short of ${traps!.name}.`);
      return undefined;
    }
    const watcher = journey.isGoal && step && watcherOf(situation, journey.to, step);
    if (watcher) {
      this.explain(`You stop, or the ${watcher} would see you. Creep up under cover.`);
      return undefined;
    }
    if (leadsIntoBlow(view, path, isTrapped)) {
      journey.tries = 0;
      return 'wait';
    }
    // A tree takes many blows, but a lever or a talk takes one.
    const isLast = step && !after && !isFoe && (journey.isGoal ?? actor ?? chart.propAt(step)) !== undefined;
    if (isLast) this.stop();
    return step && { type: 'move', direction: toward(hero, step) };
  }

  /** The first move over ice to the stop nearest a far tile of the route. The walk ends before it would go round in circles. */
  private slide(situation: Situation, { slides }: Journey, path: readonly Point[]): Point | undefined {
    const { view, chart } = situation;
    const aim = path[RINK / 2] ?? path.at(-1)!;
    const { at, first } = stopsOf(situation).reduce((best, stop) =>
      stepsBetween(stop.at, aim) < stepsBetween(best.at, aim) ? stop : best,
    );
    const move = `${chart.tileOf(view.hero)} ${chart.tileOf(first)}`;
    if (!samePoint(at, view.hero) && slides.size < slides.add(move).size) return first;
    this.explain('The ice takes you no nearer.');
    return undefined;
  }
}

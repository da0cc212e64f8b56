import { DIRECTIONS, ahead, clamp, includes, stepsBetween, toward, type Point } from '../../src/core/grid.ts';
import { search } from '../../src/core/path.ts';
import { pick, stream } from '../../src/core/random.ts';
import { seconds } from '../../src/core/time.ts';
import type { AdventureCommand } from '../../src/games/adventure/engine/commands.ts';
import { SIDE, UNKNOWN } from '../../src/games/adventure/engine/hero/senses.ts';
import type { MatchView } from '../../src/games/adventure/engine/modes/match-view.ts';
import type { Frame } from '../../src/online/net/frame.ts';
import type { Link } from '../../src/online/net/link.ts';
import type { Client } from './client.ts';

const WINDOW = { width: SIDE, height: SIDE };
const MOST_SEARCHED = 500;
/** A way is followed for this many steps before it is worked out again. */
const STEPS_PLANNED = 6;
const ROAM = { tiles: 40, ticks: seconds(8) };
/** A foe that has not been reached by then is left alone. */
const CHASE_TICKS = seconds(10);

/** A player who never rests: it goes for any foe that it sees, and else follows its goal or roams. It is cheap, so that hundreds can share a core. */
export class Fighter {
  /** Given or taken by its own hero. */
  blows = 0;
  orders = 0;
  private readonly random;
  private way: Point[] = [];
  private roam = { x: 0, y: 0, until: 0 };
  private chase = { foe: 0, until: 0 };
  private readonly spared = new Set<number>();
  private risesAt = 0;

  constructor(
    private readonly client: Client,
    link: Pick<Link, 'onFrame' | 'pending' | 'send'>,
    seed: string,
  ) {
    this.random = stream(seed, 'fighter');
    link.onFrame((frame) => {
      this.count(frame);
      if (frame.refusals.length > 0) [this.way, this.roam.until] = [[], 0];
      const command = link.pending.length === 0 && this.decide(frame.view);
      if (command && link.send(command) !== undefined) this.orders++;
    });
  }

  private count({ events, view: { hero } }: Frame): void {
    const swept = events.flatMap((event) => (event.type === 'swung' && event.actor === hero.id ? event.tiles : []));
    for (const event of events)
      if (event.type === 'hit' && (event.actor === hero.id || includes(swept, event))) this.blows++;
  }

  private decide(view: MatchView): AdventureCommand | undefined {
    const { hero, dialog, tick } = view;
    if (hero.fate) {
      if (tick < this.risesAt) return undefined;
      this.risesAt = tick + seconds(2);
      return { type: 'respawn' };
    }
    if (dialog) {
      [this.way, this.roam.until] = [[], 0];
      return { type: 'close' };
    }
    const foe = this.prey(view);
    if (foe && stepsBetween(foe, hero) <= 1) {
      this.chase.until = tick + CHASE_TICKS;
      return { type: 'attack', direction: toward(hero, foe) };
    }
    const isOnWay = this.way[0] && stepsBetween(this.way[0], hero) === 1;
    if (!isOnWay || (foe && stepsBetween(foe, hero) < STEPS_PLANNED))
      this.way = this.wayTo(view, foe ?? this.goal(view)).slice(0, STEPS_PLANNED);
    const next = this.way.shift();
    if (!next) this.roam.until = 0;
    return { type: 'move', direction: next ? toward(hero, next) : pick(this.random, DIRECTIONS) };
  }

  private prey({ actors, hero, tick }: MatchView): Point | undefined {
    let prey: MatchView['actors'][number] | undefined;
    for (const actor of actors) {
      const gap = stepsBetween(actor, hero);
      const isFair = actor.side === 'wild' && actor.deadFor === undefined && (gap <= 1 || !this.spared.has(actor.id));
      if (isFair && (!prey || gap < stepsBetween(prey, hero))) prey = actor;
    }
    if (prey && prey.id !== this.chase.foe) this.chase = { foe: prey.id, until: tick + CHASE_TICKS };
    if (prey && tick > this.chase.until) this.spared.add(prey.id);
    return prey;
  }

  /** The goals of the City and of Casual lead to folk, and away from any fight. */
  private goal({ goal, mode, hero, tick, zone }: MatchView): Point {
    if (goal.target && mode.id !== 'city' && mode.id !== 'casual' && stepsBetween(goal.target, hero) > 0)
      return goal.target;
    if (tick >= this.roam.until || stepsBetween(this.roam, hero) <= 1) {
      const { x, y } = ahead(ahead(hero, pick(this.random, DIRECTIONS), ROAM.tiles), pick(this.random, DIRECTIONS), 9);
      this.roam = { x: clamp(x, 0, zone.width - 1), y: clamp(y, 0, zone.height - 1), until: tick + ROAM.ticks };
    }
    return this.roam;
  }

  /** To the goal, or else to a tile that is some steps nearer to it. */
  private wayTo({ around, hero, props, actors }: MatchView, goal: Point): Point[] {
    const within = ({ x, y }: Point): Point => ({ x: x - around.x, y: y - around.y });
    const [from, to] = [within(hero), within(goal)];
    const obstacles = [
      ...props.filter(({ isSolid, leadsTo }) => isSolid || leadsTo),
      ...actors.filter(({ side }) => side !== 'wild'),
    ];
    const barred = new Set(obstacles.map(within).map(({ x, y }) => y * SIDE + x));
    const estimate = (x: number, y: number): number => stepsBetween({ x, y }, to);
    const nearEnough = Math.max(0, estimate(from.x, from.y) - 2 * STEPS_PLANNED);
    const way = search({
      size: WINDOW,
      from,
      estimate,
      limit: MOST_SEARCHED,
      isGoal: (x, y) => estimate(x, y) <= nearEnough,
      cost: (x, y) => {
        const tile = y * SIDE + x;
        if (estimate(x, y) === 0 || around.sight[tile] === UNKNOWN) return 1;
        return !barred.has(tile) && this.client.isWalkable(around.ground[tile]!, around.scenery[tile]!) ? 1 : Infinity;
      },
    });
    return (way ?? []).map(({ x, y }) => ({ x: x + around.x, y: y + around.y }));
  }
}

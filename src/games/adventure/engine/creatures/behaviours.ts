import {
  CLOCKWISE,
  DIRECTIONS,
  OPPOSITE,
  ahead,
  inBounds,
  inLine,
  samePoint,
  stepsBetween,
  toward,
  type Direction,
  type Point,
} from '../../../../core/grid.ts';
import { findPath } from '../../../../core/path.ts';
import { between, pick } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { isBarred } from '../combat/conditions.ts';
import { warningOf } from '../combat/danger.ts';
import { isInside, roomAt } from '../dungeon/rooms.ts';
import type { Creature } from '../state/actor.ts';
import { STEP_TICKS } from '../terrain/footing.ts';
import { Stage } from '../world/stage.ts';
import { canEnter, spendTime, statOf, step } from './actions.ts';
import type { Behaviour, Move, Turn } from './breed.ts';

/** Enough to get round a clump of trees, and little enough to try afresh at every step. */
const SEARCH_LIMIT = 90;
/** No creature strikes from farther than this. */
const PACK_TILES = 9;

export function tryStep({ stage, self, breed }: Turn, direction: Direction): boolean {
  if (!canEnter(stage, self, ahead(self, direction))) return false;
  const from = { x: self.x, y: self.y };
  step(stage, self, direction, breed.pace);
  // A calm one picks its way, or it could slide to and fro for ever, out of reach.
  const slips = breed.side === 'wild' && breed.gait === 'walks' && !breed.boss && self.mood === 'angry';
  if (slips && stage.groundAt(self).slippery) self.isSliding = true;
  breed.hooks?.stepped?.(self, stage, from);
  return true;
}

/** An angry walker that has stepped on ice can do nothing else until it is stopped, as a hero cannot. */
export const skid: Behaviour = (turn) => {
  const { stage, self, breed } = turn;
  if (!self.isSliding) return false;
  self.isSliding = undefined;
  return (
    stage.groundAt(self).slippery === true && tryStep({ ...turn, breed: { ...breed, pace: STEP_TICKS } }, self.facing)
  );
};

function wayTo(stage: Stage, self: Creature, goal: Point): Point[] | undefined {
  const cost = (x: number, y: number): number => (canEnter(stage, self, { x, y }) ? 1 : Infinity);
  return findPath(stage.zone, self, goal, cost, SEARCH_LIMIT);
}

export function stepToward(turn: Turn, goal: Point): boolean {
  const { stage, self } = turn;
  const next = wayTo(stage, self, goal)?.[0] ?? goal;
  return !samePoint(self, next) && tryStep(turn, toward(self, next));
}

export function canReach({ stage, self }: Turn, goal: Point): boolean {
  return wayTo(stage, self, goal) !== undefined;
}

/** Silence stops a creature's spells, and disarming its other attacks. */
export function canUse(stage: Stage, self: Creature, { isSpell }: Move): boolean {
  return !isBarred(stage, self, isSpell ? 'casting' : 'attacking');
}

/** Marks the tiles of an attack, which falls when its warning has run. */
export function warn({ stage, self, foe }: Turn, move: Move, direction: Direction, tiles: Point[]): void {
  self.facing = direction;
  const onMap = tiles.filter(({ x, y }) => inBounds(stage.zone, x, y));
  self.intent = { move: move.id, since: stage.tick, at: stage.tick + warningOf(stage, self, move, foe), tiles: onMap };
  stage.cue('warn', self);
}

/** Whether a move that began now would fall on its foe too close to the blow of another creature. */
export function mustWaitItsTurn({ stage, self, breed, foe }: Turn, move: Move): boolean {
  const { turnTicks } = stage.content.scaling;
  if (!turnTicks || !foe || breed.boss) return false;
  const due = stage.tick + warningOf(stage, self, move, foe);
  return stage.creatures
    .within(foe, PACK_TILES)
    .some(
      ({ intent }) => intent && Math.abs(intent.at - due) < turnTicks && intent.tiles.some((at) => samePoint(at, foe)),
    );
}

/** Starts a move if its foe stands on a tile that the move would hit. `straightAhead` forbids turning to do so. */
export function attackWith(move: Move, { straightAhead = false } = {}): Behaviour {
  return (turn) => {
    const { stage, self, foe } = turn;
    if (!foe || stage.tick < self.restsUntil || !canUse(stage, self, move)) return false;
    const direction = straightAhead ? self.facing : toward(self, foe);
    const tiles = move.tiles(turn, direction);
    if (!tiles.some((at) => samePoint(at, foe))) return false;
    if (mustWaitItsTurn(turn, move)) return wait(turn);
    warn(turn, move, direction, tiles);
    return true;
  };
}

export const approach: Behaviour = (turn) =>
  turn.foe !== undefined && ((stepsBetween(turn.self, turn.foe) > 1 && stepToward(turn, turn.foe)) || wait(turn));

export function wait({ stage, self }: Turn): boolean {
  spendTime(stage, self, seconds(0.1));
  return true;
}

export function fleeWithin(steps: number): Behaviour {
  return (turn) => {
    const { self, foe } = turn;
    if (!foe || stepsBetween(self, foe) > steps) return false;
    const away = toward(foe, self);
    return [away, CLOCKWISE[away], OPPOSITE[CLOCKWISE[away]]].some(
      (direction) => stepsBetween(ahead(self, direction), foe) > stepsBetween(self, foe) && tryStep(turn, direction),
    );
  };
}

/** Sidesteps into its foe's row or column, and closes in while it is more than `range` away. */
export function lineUp(range: number): Behaviour {
  return (turn) => {
    const { self, foe } = turn;
    if (!foe) return false;
    if (inLine(self, foe)) return stepsBetween(self, foe) > range ? stepToward(turn, foe) : wait(turn);
    const isColumnNearer = Math.abs(foe.x - self.x) < Math.abs(foe.y - self.y);
    const spot = isColumnNearer ? { x: foe.x, y: self.y } : { x: self.x, y: foe.y };
    return tryStep(turn, toward(self, spot)) || stepToward(turn, foe);
  };
}

/** Faces a foe that comes into its row or column. Turning takes a moment. */
export function turnOnFoe(range: number): Behaviour {
  return ({ stage, self, foe }) => {
    const direction = foe && stepsBetween(self, foe) <= range ? inLine(self, foe) : undefined;
    if (!direction || direction === self.facing) return false;
    self.facing = direction;
    spendTime(stage, self, seconds(0.3));
    return true;
  };
}

/** Goes straight until it is blocked or `reach` steps from home, and then comes back. */
export function marchInLine(reach: number): Behaviour {
  return (turn) => {
    const { stage, self, foe, breed } = turn;
    const next = ahead(self, self.facing);
    if (foe && samePoint(next, foe)) return wait(turn);
    const isStraying = stepsBetween(next, self.home) > Math.max(reach, stepsBetween(self, self.home));
    const isCharging = foe !== undefined && inLine(self, foe) === self.facing;
    if ((isCharging || !isStraying) && tryStep(turn, self.facing)) return true;
    const back = OPPOSITE[self.facing];
    self.facing = canEnter(stage, self, ahead(self, back)) ? back : CLOCKWISE[self.facing];
    spendTime(stage, self, breed.pace);
    return true;
  };
}

/** In a room of a dungeon, a wild creature smells a hero from wall to wall. */
function prowl(turn: Turn): boolean {
  const { stage, self } = turn;
  const room = self.side === 'wild' && roomAt(stage.zone, self);
  const prey =
    room && stage.heroes.find((hero) => !hero.fate && isInside(room, hero) && !statOf(stage, hero, 'hidden'));
  return !!prey && stepToward(turn, prey);
}

/** Strolls within `reach` steps of home, with pauses. It stands still while someone talks to it. */
export function wander(reach: number): Behaviour {
  return (turn) => {
    const { stage, self } = turn;
    if (stage.heroes.some((hero) => hero.talk?.with === self.id)) return wait(turn);
    if (prowl(turn)) return true;
    const hasStrayed = stepsBetween(self, self.home) > reach;
    if (hasStrayed && stepToward(turn, self.home)) return true;
    const random = stage.world.saga.random.minds;
    const direction = pick(random, [...DIRECTIONS, self.facing, self.facing]);
    const keepsNear = stepsBetween(ahead(self, direction), self.home) <= reach;
    // So that it shuts nobody in, it goes any way if its way home is blocked, or a hero stands beside it.
    if (keepsNear || hasStrayed || stage.heroes.some((hero) => stepsBetween(hero, self) === 1))
      tryStep(turn, direction);
    spendTime(stage, self, between(random, 0, 2) * seconds(0.6));
    return true;
  };
}

export const goHomeToSleep: Behaviour = (turn) => {
  if (!stepToward(turn, turn.self.home)) turn.self.mood = 'asleep';
  return true;
};

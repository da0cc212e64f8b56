import {
  CLOCKWISE,
  OPPOSITE,
  ahead,
  grown,
  inBox,
  inLine,
  samePoint,
  stepsBetween,
  type Direction,
  type Point,
} from '../../../../../core/grid.ts';
import { pick } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import { arena, middleOf, tilesIn } from '../../../engine/bosses/arena.ts';
import type { Boss, Fight } from '../../../engine/bosses/boss.ts';
import {
  enterPhase,
  freeTileNear,
  furnish,
  furnished,
  isClear,
  nearestHero,
  preyOf,
  summon,
} from '../../../engine/bosses/fight.ts';
import { isThreatened, threaten } from '../../../engine/bosses/threats.ts';
import { scaleOf } from '../../../engine/combat/danger.ts';
import { laneOf } from '../../../engine/combat/effects.ts';
import { restore } from '../../../engine/hero/vitals.ts';
import { some } from '../../../engine/items/loot.ts';
import type { PropKind } from '../../../engine/props/prop-kind.ts';
import type { Creature, Hero } from '../../../engine/state/actor.ts';
import { spoils } from '../../arenas/spoils.ts';
import { DANGER } from '../../base/journey.ts';
import {
  Mode,
  SERPENT_HEALTH,
  bodyOf,
  dress,
  memoryOf,
  serpentBreed,
  sink,
  slither,
  stepToward,
} from './serpent-body.ts';

/** By phase: the ticks for a step, the warning of a lunge, and the pause between two. */
const TEMPER = [
  { pace: 8, warning: seconds(0.9), rest: seconds(1.6) },
  { pace: 7, warning: seconds(0.8), rest: seconds(1.3) },
  { pace: 6, warning: seconds(0.75), rest: seconds(1) },
] as const;
const LUNGE = { from: 6, tiles: 9, beforeDiving: 3 };
const DAZE = seconds(2.4);
const APPLE = { every: seconds(9), heals: 2, feeds: Math.round(SERPENT_HEALTH / 25) };

export const graveApple: PropKind = {
  id: 'grave-apple',
  name: 'Grave apple',
  text: 'It heals whoever reaches it first: you, or the Serpent.',
  isSolid: () => false,
  onEnter(stage, hero, prop) {
    stage.removeProp(prop);
    restore(stage, hero, 'health', APPLE.heals * scaleOf(stage.content, stage.zone.danger, 'harm'));
    stage.cue('heal', hero);
  },
};

function enter(fight: Fight, mode: number, ticks = 0): void {
  Object.assign(memoryOf(fight), { mode, next: fight.stage.tick + ticks });
}

/** It marks the ground, and comes up there when that threat falls. */
function burrowTo(fight: Fight, { x, y }: Point): void {
  const tiles = tilesIn(grown({ x, y, width: 1, height: 1 }, 1)).filter((at) => inBox(fight.bout.box, at.x, at.y));
  memoryOf(fight).hole = [{ x, y }];
  fight.stage.cue('rumble', { x, y });
  threaten(fight, tiles, { tag: 'eruption', attack: 5, warning: seconds(1.2), direction: 'north', isQuiet: true });
  enter(fight, Mode.buried);
}

function dive(fight: Fight, { x, y }: Point): void {
  memoryOf(fight).hole = [{ x, y }];
  fight.stage.cue('rumble', { x, y });
  enter(fight, Mode.diving);
}

/** The way to a hero who is in front of its open jaws, and has a tile to step aside to. */
function lineOfAttack(fight: Fight, head: Creature, hero: Hero): Direction | undefined {
  const [direction, steps] = [inLine(head, hero), stepsBetween(head, hero)];
  if (!direction || steps > LUNGE.from) return undefined;
  const isSafe = (at: Point): boolean => isClear(fight, at) && !isThreatened(fight, at);
  const side = CLOCKWISE[direction];
  const isOpen = Array.from({ length: steps - 1 }).every((_, tile) => isClear(fight, ahead(head, direction, tile + 1)));
  return isOpen && [side, OPPOSITE[side]].some((way) => isSafe(ahead(hero, way))) ? direction : undefined;
}

function aim(fight: Fight, head: Creature, direction: Direction): void {
  const { stage, bout } = fight;
  const { warning } = TEMPER[bout.phase]!;
  const lane = laneOf(stage, head, direction, LUNGE.tiles);
  const end = lane.findIndex((at) => !inBox(bout.box, at.x, at.y) || stage.actorAt(at)?.side === 'wild');
  const tiles = end < 0 ? lane : lane.slice(0, end);
  head.facing = direction;
  stage.cue('hiss', head);
  threaten(fight, tiles, { tag: 'lunge', attack: serpentBreed.damage, warning, direction, by: head.id, isQuiet: true });
  memoryOf(fight).dash = tiles.length;
  memoryOf(fight).lunges++;
  enter(fight, Mode.aiming, warning);
}

function move(fight: Fight, to: Point, ticks: number): void {
  const { stage, bout } = fight;
  const memory = memoryOf(fight);
  const left = slither(fight, to, ticks);
  memory.next = stage.tick + ticks;
  if (bout.phase === 2 && memory.mode === Mode.hunting)
    threaten(fight, [left], { tag: 'venom', attack: 3, warning: 0, lasts: seconds(2.5), isQuiet: true });
  const apple = furnished(fight, graveApple.id).find((at) => samePoint(at, to));
  if (!apple) return;
  stage.removeProp(apple);
  stage.cue('heal', to);
  memory.health = Math.min(SERPENT_HEALTH, memory.health + APPLE.feeds);
}

function hunt(fight: Fight, head: Creature): void {
  const { stage, bout } = fight;
  const memory = memoryOf(fight);
  const hero = nearestHero(fight, head);
  const [apple] = furnished(fight, graveApple.id);
  const isRested = stage.tick >= memory.rests;
  const direction = isRested ? lineOfAttack(fight, head, hero) : undefined;
  // Until it is rested it keeps its distance, which gives it a run-up.
  const isGoal = (at: Point): boolean =>
    apple
      ? samePoint(at, apple)
      : isRested
        ? stepsBetween(at, hero) <= 3 && !!inLine(at, hero)
        : stepsBetween(at, hero) > 5;
  const to = stepToward(fight, head, isGoal);
  if (!to || (bout.phase > 0 && memory.lunges >= LUNGE.beforeDiving)) dive(fight, head);
  else if (direction) aim(fight, head, direction);
  else move(fight, to, TEMPER[bout.phase]!.pace);
}

/** A lunge that ends in stone, or in its own coils, dazes it. */
function lunge(fight: Fight, head: Creature): void {
  const { stage, bout } = fight;
  const memory = memoryOf(fight);
  const to = ahead(head, head.facing);
  memory.mode = Mode.lunging;
  if (memory.dash-- > 0 && isClear(fight, to)) {
    move(fight, to, 1);
    return;
  }
  const hasCrashed = !isClear(fight, to) && stage.actorAt(to)?.side !== 'heroes';
  if (hasCrashed) stage.cue('smash', to);
  enter(fight, hasCrashed ? Mode.dazed : Mode.hunting, hasCrashed ? DAZE : seconds(0.4));
  memory.rests = memory.next + TEMPER[bout.phase]!.rest;
}

function dropApple(fight: Fight, head: Point): void {
  const { stage, bout, random } = fight;
  const hero = nearestHero(fight, head);
  const spots = tilesIn(grown(bout.box, -1)).filter(
    (at) => isClear(fight, at) && stepsBetween(at, head) > 9 && stepsBetween(at, hero) > 4,
  );
  memoryOf(fight).appleAt = stage.tick + APPLE.every;
  if (spots.length > 0 && furnished(fight, graveApple.id).length === 0)
    stage.cue('pick', furnish(fight, { kind: graveApple.id }, pick(random, spots)));
}

function act(fight: Fight): void {
  const { stage, bout, random } = fight;
  const memory = memoryOf(fight);
  const [head] = bodyOf(fight);
  if (memory.mode === Mode.buried) return;
  if (!head) burrowTo(fight, pick(random, preyOf(fight)));
  else if (memory.mode === Mode.diving) {
    sink(fight, 3);
    enter(fight, Mode.diving, 3);
  } else if (memory.mode === Mode.aiming || memory.mode === Mode.lunging) lunge(fight, head);
  else {
    memory.mode = Mode.hunting;
    if (bout.phase === 1 && stage.tick >= memory.appleAt) dropApple(fight, head);
    hunt(fight, head);
  }
}

const left = (fight: Fight): number => memoryOf(fight).health / SERPENT_HEALTH;

export const serpent: Boss = {
  id: 'serpent',
  name: 'Serpent',
  epithet: 'the longest S ever written',
  text: 'Fifteen tiles of scales, and shorter with each wound. Only its tail is soft, and its head after a crash. Later it burrows, races you for apples, and trails venom.',
  hint: 'Swords ring off its scales. Stand with stone at your back, step out of its lunge, and strike the dazed head or the tip of the tail.',
  danger: DANGER.barrow,
  cast: [serpentBreed.id],
  phases: [
    'Strike its *tail*, or make it *crash*',
    'It *burrows*. Beat it to the *apples*',
    'Keep off its trail of *venom*',
  ],
  rewards: spoils(some('gold', 2)),
  experience: 40,
  memory: [memoryOf],
  arena: () =>
    arena(`
      ¡.................¡
      ...................
      ...................
      ....║.........║....
      ...................
      ...................
      ...................
      ...................
      ...................
      ....║.........║....
      ...................
      ...................
      ¡.................¡`),
  begin(fight) {
    memoryOf(fight).health = SERPENT_HEALTH;
    burrowTo(fight, middleOf(fight.bout.box));
  },
  advance(fight) {
    const { stage, bout } = fight;
    if (left(fight) <= (2 - bout.phase) / 3) enterPhase(fight, bout.phase + 1);
    if (stage.tick >= memoryOf(fight).next) act(fight);
    dress(fight);
  },
  fell(fight, { tag }) {
    if (tag !== 'eruption') return;
    const { stage } = fight;
    const hole = freeTileNear(fight, memoryOf(fight).hole[0]!);
    memoryOf(fight).hole = [hole];
    Object.assign(summon(fight, serpentBreed.id, hole), { guise: 'head' });
    stage.cue('blast', hole);
    Object.assign(memoryOf(fight), { lunges: 0, rests: stage.tick + seconds(3) });
    enter(fight, Mode.hunting, seconds(0.4));
  },
  left,
  isWon: (fight) => left(fight) === 0,
  end(fight, isWon) {
    for (const { x, y } of isWon ? bodyOf(fight) : [])
      fight.stage.emit({ type: 'slain', breed: serpentBreed.id, x, y });
  },
  show: (fight) => ({ points: { hole: memoryOf(fight).hole } }),
};

// What Free for all and Tribes share: the camp where heroes gather, falling to a rival, and watching as a ghost.
import { OK, refuse, type Result } from '../../../../core/game.ts';
import { clamp, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { AdventureCommand } from '../commands.ts';
import type { Mood } from '../events.ts';
import { travel } from '../hero/travel.ts';
import type { Hero } from '../state/actor.ts';
import type { Stack } from '../state/stack.ts';
import type { ActorView, GoalView } from '../view/view.ts';
import { nearestFreeTile } from '../world/nearby.ts';
import type { Match } from './match.ts';
import type { Seat } from './mode.ts';

export const BEGUN = 'That match has begun. Join the next one.';
/** A ghost lingers where it fell for this long, and only then do the living stop seeing it. */
const LINGER_TICKS = seconds(2.5);
/** It floats this many tiles up and to the left of whom it watches, so as not to hide them. */
const ASIDE = 2;

export function goal(quest: string, text: string, target?: Point, count = 0, need = 1): GoalView {
  return { quest, text, count, need, target: target && { x: target.x, y: target.y } };
}

export function announce({ world, seats }: Match, text: string, mood: Mood = 'plain'): void {
  for (const { hero } of seats.values()) world.stageOf(hero).tell(hero, text, mood);
}

/** Takes a hero to the free tile nearest to a spot in another place, which becomes its halo. */
export function sendTo({ world }: Match, hero: Hero, place: string, spot: Point): void {
  travel(world.stageOf(hero), hero, place);
  const stage = world.stageOf(hero);
  hero.halo = nearestFreeTile(stage, spot);
  stage.place(hero, hero.halo);
}

/** Takes away the tombstone of a hero who has just died, and returns what it held. */
export function unbury(hero: Hero): Stack[] {
  const stacks = hero.tomb?.stacks ?? [];
  hero.tomb = undefined;
  return stacks;
}

export function slayerOf({ seats }: Match, fallen: Hero): Seat | undefined {
  return [...seats.values()].find(({ hero }) => hero !== fallen && hero.name === fallen.fate?.cause);
}

/** Whom each ghost follows, by hero ids. */
export type Watching = Record<number, number>;

function livingIn({ seats }: Match): Hero[] {
  return [...seats.values()].flatMap(({ hero }) => (hero.fate ? [] : hero));
}

/** Carries a ghost along with a living hero. It sees from there what any hero would. */
export function follow(match: Match, watching: Watching, { hero: ghost, kind }: Seat): void {
  const stage = match.world.stageOf(ghost);
  if (kind === 'bot' || stage.tick < ghost.fate!.at + LINGER_TICKS) return;
  const chosen = match.seats.get(watching[ghost.id]!)?.hero;
  const watched = chosen && !chosen.fate ? chosen : livingIn(match)[0];
  if (!watched) return;
  watching[ghost.id] = watched.id;
  ghost.pace = watched.pace;
  stage.place(ghost, { x: clamp(watched.x - ASIDE, 0, Infinity), y: clamp(watched.y - ASIDE, 0, Infinity) });
}

const SWITCH_TICKS = seconds(0.4);

/** Any order turns a ghost to the next of the living, and a step west or north to the one before. */
export function watchAnother(match: Match, watching: Watching, ghost: Hero, command: AdventureCommand): Result {
  if (!['move', 'interact', 'attack', 'respawn'].includes(command.type)) return refuse('A ghost can only watch.');
  const living = livingIn(match);
  const now = match.world.saga.tick;
  // A held key would otherwise race through them all.
  if (now * 100 < ghost.readyAt || living.length === 0) return OK;
  ghost.readyAt = (now + SWITCH_TICKS) * 100;
  const turn = command.type === 'move' && ['west', 'north'].includes(command.direction) ? -1 : 1;
  const at = living.findIndex(({ id }) => id === watching[ghost.id]);
  watching[ghost.id] = living.at((at + turn) % living.length)!.id;
  return OK;
}

export function watchingGoal({ seats }: Match, watching: Watching, ghost: Hero): GoalView {
  const watched = seats.get(watching[ghost.id]!)?.hero;
  return goal('watch', watched ? `Watching *${watched.name}*. Walk to watch another` : 'You are out');
}

/** Other people's ghosts would give away whom they follow. */
export function withoutGhosts(actors: readonly ActorView[], hero: Pick<Hero, 'id'>): ActorView[] {
  return actors.filter(({ id, deadFor = 0 }) => id === hero.id || deadFor < LINGER_TICKS);
}

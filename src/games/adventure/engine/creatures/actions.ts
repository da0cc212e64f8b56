// What heroes and creatures have in common.
import { ahead, type Direction, type Point } from '../../../../core/grid.ts';
import type { Hooks } from '../combat/blow.ts';
import { recall, statsOf, type Influence, type Stat } from '../hero/stats.ts';
import type { Actor, Hero } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import { withArticle } from '../story/names.ts';
import { bears, hastened, heroGait, stepTime, type Gait } from '../terrain/footing.ts';
import type { Stage } from '../world/stage.ts';

const SHOVE_PACE = 2 * HUNDRED;

type Party = Pick<Actor, 'side' | 'tribe' | 'banner'>;

function sparesAsWarrior({ side, tribe }: Party, other: Party): boolean {
  return side === 'wild' && tribe !== undefined && (other.tribe ?? tribe) === tribe;
}

/** Banners fight each other. The wild fights the heroes, but a tribe's warriors only those of another. Folk stand apart. */
export function areFoes(a: Party, b: Party): boolean {
  if (a.banner !== undefined && b.banner !== undefined) return a.banner !== b.banner;
  if (sparesAsWarrior(a, b) || sparesAsWarrior(b, a)) return false;
  return a.side !== b.side && a.side !== 'folk' && b.side !== 'folk';
}

export function isBoss({ content }: Stage, actor: Actor): boolean {
  return actor.role === 'creature' && content.breeds.get(actor.breed).boss === true;
}

export function isWarded({ content }: Stage, actor: Actor): boolean {
  return actor.role === 'creature' && content.breeds.get(actor.breed).isWarded?.(actor) === true;
}

export function statOf(stage: Stage, actor: Actor, stat: Stat): number {
  const { content } = stage;
  if (actor.role === 'hero') return statsOf(content, actor)[stat];
  let sum = content.breeds.get(actor.breed).stats?.[stat] ?? 0;
  for (const { id } of actor.conditions) sum += content.conditions.get(id).stats?.[stat] ?? 0;
  return sum;
}

export function hooksOf(stage: Stage, actor: Actor): readonly Hooks[] {
  if (actor.role === 'hero') return recall(stage.content, actor).hooks;
  return influencesOf(stage, actor).flatMap((influence) => influence.hooks ?? []);
}

export function influencesOf({ content }: Stage, actor: Actor): readonly Influence[] {
  if (actor.role === 'hero') return recall(content, actor).influences;
  return [content.breeds.get(actor.breed), ...actor.conditions.map(({ id }) => content.conditions.get(id))];
}

export function gaitOf(stage: Stage, actor: Actor): Gait {
  if (actor.role === 'creature') return stage.content.breeds.get(actor.breed).gait;
  return heroGait(statsOf(stage.content, actor));
}

/** How a death names this actor: "a gold prism", "an eye". */
export function blameOf(stage: Stage, actor: Actor): string {
  if (actor.role === 'hero') return actor.name;
  const breed = stage.content.breeds.get(actor.breed);
  if (breed.boss) return withArticle(breed);
  const name = `${actor.elite ? 'gold ' : ''}${breed.name.toLowerCase()}`;
  return `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
}

/** An action that ends part-way through this tick lets the next begin, so that no fraction of haste is lost. */
export function isReady(stage: Stage, actor: Actor): boolean {
  return actor.readyAt < (stage.tick + 1) * HUNDRED;
}

function occupyFor(stage: Stage, actor: Actor, time: number): void {
  actor.readyAt = Math.max(actor.readyAt, stage.tick * HUNDRED) + time;
}

export function spendTime(stage: Stage, actor: Actor, ticks: number): void {
  occupyFor(stage, actor, hastened(ticks, statOf(stage, actor, 'haste')));
}

export function canEnter(stage: Stage, actor: Actor, at: Point): boolean {
  const gait = gaitOf(stage, actor);
  if (gait === 'rooted' || stage.actorAt(at)) return false;
  const ground = stage.groundAt(at);
  const scenery = stage.sceneryAt(at);
  const isFirm = ground.isMolten && statOf(stage, actor, 'fireproof') > 0 && !scenery.solid;
  if (!bears(isFirm ? 'flies' : gait, ground, scenery)) return false;
  if (actor.role === 'hero' || actor.owner !== undefined || stage.content.breeds.get(actor.breed).boss)
    return !stage.hasSolidProp(at);
  // Nobody loiters in a doorway or on a portal, and the wild keeps out of havens.
  if (scenery.opaque || stage.propAt(at)) return false;
  return actor.side !== 'wild' || !stage.isHaven(at) || stage.isHaven(actor);
}

/** Throws an actor onto the next tile if it can go there, which spoils its attack. A boss stands its ground. */
export function shove(stage: Stage, actor: Actor, direction: Direction): boolean {
  const to = ahead(actor, direction);
  if (!canEnter(stage, actor, to) || isBoss(stage, actor)) return false;
  stage.place(actor, to);
  actor.pace = SHOVE_PACE;
  // The tiles that it marked are no longer the ones in front of it.
  if (actor.role === 'creature') actor.intent = actor.dash = undefined;
  return true;
}

/** The one way in which anything walks. The caller has checked that the tile can be entered. */
export function step(stage: Stage, actor: Actor, direction: Direction, ticks: number): void {
  const to = ahead(actor, direction);
  actor.facing = direction;
  const afloat = actor.role === 'creature' || statOf(stage, actor, 'floats') > 0;
  actor.pace = stepTime(ticks, stage.groundAt(to), statOf(stage, actor, 'haste'), afloat, direction);
  occupyFor(stage, actor, actor.pace);
  stage.place(actor, to);
}

/** The creatures and living heroes in a square around a spot who are foes of what is there. */
export function foesWithin(stage: Stage, from: Point & Party, tiles: number): Actor[] {
  const isNear = ({ x, y, fate }: Hero): boolean =>
    !fate && Math.max(Math.abs(x - from.x), Math.abs(y - from.y)) <= tiles;
  return [...stage.creatures.within(from, tiles), ...stage.heroes.filter(isNear)].filter((other) =>
    areFoes(from, other),
  );
}

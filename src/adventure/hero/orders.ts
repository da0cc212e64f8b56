import { OK, refuse, type Result } from '../../core/game.ts';
import { DIRECTIONS, ahead, type Direction, type Point } from '../../core/grid.ts';
import type { Order } from '../commands.ts';
import { cast } from '../combat/casting.ts';
import { isBarred } from '../combat/conditions.ts';
import { attack } from '../combat/weapons.ts';
import { areFoes, isReady, spendTime, step } from '../creatures/actions.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import { STEP_TICKS } from '../terrain/footing.ts';
import { beginTalk } from '../village/talk.ts';
import { regionAt } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';

/** An order given this many ticks early (150 ms, rounded up) is still carried out. */
const BUFFER_TICKS = 5;
export const WAY_BLOCKED = 'The way is blocked.';

/** Something that can be done to a neighbouring tile. */
export interface Chance extends Point {
  readonly verb: string;
  readonly name: string;
  /** Why it cannot be done now. */
  readonly objection?: string;
  readonly perform: () => void;
}

export function chanceAt(stage: Stage, hero: Hero, at: Point): Chance | undefined {
  const other = stage.actorAt(at);
  if (other?.role === 'creature' && !areFoes(hero, other)) {
    const { name, script } = stage.content.breeds.get(other.breed);
    return script ? { ...at, verb: 'Talk', name, perform: () => beginTalk(stage, hero, other) } : undefined;
  }
  const prop = stage.propAt(at);
  if (!prop) return undefined;
  const kind = stage.content.props.get(prop.kind);
  const verb = kind.verb(prop);
  if (!verb) return undefined;
  const objection = kind.objection?.(stage, hero, prop);
  return { ...at, verb, name: kind.name, objection, perform: () => kind.use(stage, hero, prop) };
}

/** What interacting would do: to the tile ahead if anything, and otherwise to another neighbour. */
export function nearestChance(stage: Stage, hero: Hero): (Chance & { direction: Direction }) | undefined {
  for (const direction of [hero.facing, ...DIRECTIONS]) {
    const chance = chanceAt(stage, hero, ahead(hero, direction));
    if (chance) return { ...chance, direction };
  }
  return undefined;
}

function seize(stage: Stage, hero: Hero, direction: Direction, chance: Chance): Result {
  if (chance.objection) return refuse(chance.objection);
  hero.facing = direction;
  hero.talk = undefined;
  chance.perform();
  if (isReady(stage, hero)) spendTime(stage, hero, STEP_TICKS);
  return OK;
}

/** Walking into something does the obvious thing. Returns nothing for a wall. */
function walk(stage: Stage, hero: Hero, direction: Direction): Result | undefined {
  const to = ahead(hero, direction);
  const other = stage.actorAt(to);
  if (other && areFoes(hero, other)) return attack(stage, hero, direction);
  if (!stage.isFree(to, 'wades')) {
    const chance = chanceAt(stage, hero, to);
    return chance && seize(stage, hero, direction, chance);
  }
  hero.talk = undefined;
  const wasDry = stage.groundAt(hero).footing === 'land';
  step(stage, hero, direction, STEP_TICKS);
  stage.cue(wasDry && stage.groundAt(hero).footing === 'land' ? 'step' : 'splash', hero);
  noteDeed(hero, 'step');
  const region = regionAt(stage, hero);
  if (region) noteDeed(hero, `visit:${region.id}`);
  const prop = stage.propAt(hero);
  if (prop) stage.content.props.get(prop.kind).onEnter?.(stage, hero, prop);
  return OK;
}

/** Walking into a wall only turns the hero, and costs no time. */
function move(stage: Stage, hero: Hero, direction: Direction, slide?: Direction): Result {
  const result = walk(stage, hero, direction) ?? (slide && walk(stage, hero, slide));
  if (result) return result;
  if (hero.facing === direction) return refuse(WAY_BLOCKED);
  hero.facing = direction;
  return OK;
}

function carryOut(stage: Stage, hero: Hero, order: Order): Result {
  switch (order.type) {
    case 'move':
      return move(stage, hero, order.direction, order.slide);
    case 'attack':
      return attack(stage, hero, order.direction);
    case 'cast':
      return cast(stage, hero, order.direction);
    case 'interact': {
      const chance = nearestChance(stage, hero);
      return chance ? seize(stage, hero, chance.direction, chance) : refuse('There is nothing here to use.');
    }
  }
}

/** Carries an order out at once if the hero is ready, and otherwise keeps it for a moment in place of any other. */
export function obey(stage: Stage, hero: Hero, order: Order): Result {
  const bar = isBarred(stage, hero, 'acting');
  if (bar) return refuse(bar);
  if (!isReady(stage, hero)) {
    hero.buffered = { order, until: stage.tick + BUFFER_TICKS };
    return OK;
  }
  const result = carryOut(stage, hero, order);
  if (result.ok) hero.buffered = undefined;
  return result;
}

export function obeyBuffered(stage: Stage, hero: Hero): void {
  const { buffered } = hero;
  if (!buffered || (!isReady(stage, hero) && stage.tick < buffered.until)) return;
  hero.buffered = undefined;
  if (!isReady(stage, hero)) return;
  const result = obey(stage, hero, buffered.order);
  if (!result.ok && result.reason !== WAY_BLOCKED) stage.tell(hero, result.reason, 'bad');
}

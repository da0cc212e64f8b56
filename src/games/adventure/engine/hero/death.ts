import { OK, refuse, type Result } from '../../../../core/game.ts';
import { samePoint, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { boutAt, outsideArenas } from '../bosses/arena.ts';
import { fiercenessOf } from '../combat/danger.ts';
import { statOf } from '../creatures/actions.ts';
import { COIN } from '../items/item.ts';
import { give, held, take, warningOf } from '../items/ledger.ts';
import { noteDeed, timesDone } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import type { Stack } from '../state/stack.ts';
import { HUNDRED } from '../state/units.ts';
import { nearestFreeTile, nearestTile } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import { interrupt } from './attention.ts';
import { refill } from './vitals.ts';

/** The body crumbles, and then the ghost flies to its halo. */
export const DECAY_TICKS = seconds(0.6);
export const FLIGHT_TICKS = seconds(1.1);
const SAFETY_AFTER_RESPAWN = seconds(2);

/** The bag and the coins go to a tombstone, with all that an earlier one held. On easy, nothing does. */
function bury(stage: Stage, hero: Hero): void {
  const stacks = hero.tomb?.stacks ?? [];
  if (stage.world.saga.difficulty !== 'easy')
    stacks.push(...take(stage, hero, COIN, held(hero, COIN)), ...hero.bag.splice(0));
  const site = nearestTile(
    stage,
    outsideArenas(stage, hero),
    (at) =>
      !boutAt(stage.zone, at) &&
      stage.isPassable(at, 'walks') &&
      !stage.propAt(at) &&
      !stage.sceneryAt(at).opaque &&
      !stage.groundAt(at).slippery,
    // After a death at sea it stands on a shore that can be sailed to, and never just behind a wall of ice.
    statOf(stage, hero, 'sails') > 0 ? 'sails' : 'wades',
  );
  hero.tomb = { zone: hero.zone, ...site, stacks };
}

export function die(stage: Stage, hero: Hero, cause: string): void {
  const bout = boutAt(stage.zone, hero);
  stage.vacate(hero);
  const keepsAll = bout && stage.content.bosses.get(bout.boss).takesNothing;
  const isDown = stage.world.fellowship?.awaits(stage, hero);
  if (!keepsAll && !isDown) bury(stage, hero);
  hero.fate = { cause, at: stage.tick, ...(keepsAll && { keepsAll }), ...(isDown && { isDown }) };
  hero.conditions = [];
  hero.buffered = hero.seenAt = hero.petFellAt = hero.petHealth = undefined;
  hero.revision++;
  interrupt(hero);
  noteDeed(hero, 'die');
  stage.cue('death', hero);
  stage.tell(hero, `Slain by ${cause}.`, 'bad');
  if (bout?.state === 'fighting') learnFrom(stage, hero, bout.boss);
}

/** Falls beyond this many soften a boss no further. */
const MOST_REMATCHES = 8;

/** Each fall softens the rematch, so that no boss is a wall for a hero whose flasks are spent. */
function learnFrom(stage: Stage, hero: Hero, boss: string): void {
  if (fiercenessOf(stage, 'rematch') === 1 || timesDone(hero, `fall:${boss}`) >= MOST_REMATCHES) return;
  noteDeed(hero, `fall:${boss}`);
  stage.tell(hero, 'You have learnt something of its ways. Next time it will hurt less.', 'good');
}

export function drift(stage: Stage, ghost: Hero): void {
  const left = ghost.fate!.at + DECAY_TICKS + FLIGHT_TICKS - stage.tick;
  if (ghost.fate!.isDown || left >= FLIGHT_TICKS || left < 0) return;
  const closer = (from: number, to: number): number => from + Math.round((to - from) / (left + 1));
  stage.place(ghost, { x: closer(ghost.x, ghost.halo.x), y: closer(ghost.y, ghost.halo.y) });
}

export function respawn(stage: Stage, hero: Hero): Result {
  if (!hero.fate) return refuse('Only a ghost can respawn.');
  if (hero.fate.isDown && !hero.fate.keepsAll) bury(stage, hero);
  rise(stage, hero, nearestFreeTile(stage, hero.halo));
  return OK;
}

/** Brings a ghost to life on a free tile. */
export function rise(stage: Stage, hero: Hero, at: Point): void {
  hero.fate = undefined;
  stage.place(hero, at);
  stage.occupy(hero);
  refill(stage, hero);
  hero.safeUntil = stage.tick + SAFETY_AFTER_RESPAWN;
  hero.readyAt = stage.tick * HUNDRED;
  hero.revision++;
  stage.cue('respawn', hero);
}

export function tombOverflows(stage: Stage, hero: Hero, stacks: readonly Stack[]): boolean {
  return warningOf(stage, hero, { gets: stacks, wearsNothing: true }) !== undefined;
}

/** A hero who stands on their own tombstone takes back what it holds. */
export function visitTomb(stage: Stage, hero: Hero): void {
  const { tomb } = hero;
  if (tomb?.zone !== hero.zone || !samePoint(tomb, hero)) return;
  hero.tomb = undefined;
  hero.revision++;
  const isTooMuch = tombOverflows(stage, hero, tomb.stacks);
  for (const stack of tomb.stacks) give(stage, hero, stack);
  stage.cue('halo', hero);
  if (isTooMuch) stage.tell(hero, 'You take back what fits in your bag. The rest lies on the ground.', 'bad');
  else if (tomb.stacks.length > 0) stage.tell(hero, 'You take back all that you dropped.', 'good');
  else stage.tell(hero, 'Your tombstone crumbles.', 'good');
}

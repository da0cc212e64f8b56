// Items and coins are made, moved and destroyed only here, so the `ledger` events account for all that exist.
import type { Price } from '../../../../core/game.ts';
import { DIRECTIONS, ahead, samePoint, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { statsOf } from '../hero/stats.ts';
import { earn, reassess } from '../hero/vitals.ts';
import type { Actor, Hero } from '../state/actor.ts';
import type { Slot, Stack } from '../state/stack.ts';
import type { Drop } from '../state/zone.ts';
import { nearestTile } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import { EXPERIENCE, counted, more, nameOf } from './item.ts';
import { overflowWarning, roomIn, stow, whyNotKeep, type Exchange } from './room.ts';

export const FALL_TICKS = seconds(0.35);

/** Brings items into the world. The caller must `give` or `scatter` them. */
export function mint(stage: Stage, stack: Stack, cause: string): Stack {
  stage.emit({ type: 'ledger', item: stack.item, count: stack.count, cause });
  return stack;
}

/** Takes out of the world items that the caller has taken from their place. */
export function destroy(stage: Stage, stacks: readonly Stack[], cause: string): void {
  for (const { item, count } of stacks) stage.emit({ type: 'ledger', item, count: -count, cause });
}

/** How many are in the purse and the bag. */
export function held({ purse, bag }: Pick<Hero, 'purse' | 'bag'>, item: string): number {
  return bag.reduce((sum, stack) => (stack.item === item ? sum + stack.count : sum), purse[item] ?? 0);
}

/** How many more of an item the hero can hold. */
export function roomFor({ content }: Stage, hero: Hero, item: string): number {
  return roomIn(content, hero, statsOf(content, hero), item);
}

/** What does not fit falls to the ground. */
export function give(stage: Stage, hero: Hero, stack: Stack): void {
  const count = Math.min(stack.count, roomFor(stage, hero, stack.item));
  if (stage.content.items.get(stack.item).kept === 'bag')
    stow(stage.content, hero.bag, statsOf(stage.content, hero), { ...stack, count });
  else if (count > 0) hero.purse[stack.item] = (hero.purse[stack.item] ?? 0) + count;
  reassess(stage, hero);
  if (stack.item === EXPERIENCE) earn(stage, hero, count);
  if (count === stack.count) return;
  // In a party it counts as put down, so that it is stored with the hero if the party moves on.
  scatter(stage, hero, [{ ...stack, count: stack.count - count }], { leftBy: stage.world.fellowship && hero.id });
  stage.tell(
    hero,
    `No room for ${counted(nameOf(stage.content, stack), stack.count - count)}: it falls to the ground.`,
    'bad',
  );
}

export function takeAt(stage: Stage, hero: Hero, index: number, count = Infinity): Stack {
  const stack = hero.bag[index]!;
  const taken = { ...stack, count: Math.min(count, stack.count) };
  stack.count -= taken.count;
  if (stack.count === 0) hero.bag.splice(index, 1);
  reassess(stage, hero);
  return taken;
}

/** Takes up to `count` from the purse, or from the bag's last stacks first. */
export function take(stage: Stage, hero: Hero, item: string, count: number): Stack[] {
  const taken: Stack[] = [];
  const fromPurse = Math.min(count, hero.purse[item] ?? 0);
  if (fromPurse > 0) {
    hero.purse[item]! -= fromPurse;
    if (hero.purse[item] === 0) Reflect.deleteProperty(hero.purse, item);
    taken.push({ item, count: fromPurse });
    reassess(stage, hero);
  }
  for (let index = hero.bag.length - 1, left = count - fromPurse; index >= 0 && left > 0; index--) {
    if (hero.bag[index]!.item !== item) continue;
    taken.push(takeAt(stage, hero, index, left));
    left -= taken.at(-1)!.count;
  }
  return taken;
}

/** Takes what is worn in a slot. */
export function takeWorn(stage: Stage, hero: Hero, slot: Slot): Stack {
  const stack = hero.worn[slot]!;
  Reflect.deleteProperty(hero.worn, slot);
  reassess(stage, hero);
  return stack;
}

/** What a hero lacks of a price, in words, or nothing if they can pay. */
export function shortfall(stage: Stage, hero: Hero, price: readonly Price[]): string | undefined {
  const lacks = price.flatMap(({ item, count }) => {
    const lack = count - held(hero, item);
    return lack > 0 ? more(stage.content.items.get(item), lack) : [];
  });
  return lacks.length > 0 ? `You need ${lacks.join(' and ')}.` : undefined;
}

/** Why a hero could not keep something that would be made or bought: they have all that anyone may hold. */
export function whyNotHold({ content }: Stage, hero: Hero, goods: Price): string | undefined {
  return whyNotKeep(content, hero, statsOf(content, hero), goods);
}

/** Says beforehand that goods would fall to the ground, if any would. */
export function warningOf({ content }: Stage, hero: Hero, exchange: Exchange): string | undefined {
  return overflowWarning(content, hero, statsOf(content, hero), exchange);
}

/** Makes items appear on the ground. */
export function shed(stage: Stage, at: Point, item: string, cause: string, owner?: number): void {
  scatter(stage, at, [mint(stage, { item, count: 1 }, cause)], { owner });
}

export function pay(stage: Stage, hero: Hero, price: readonly Price[], cause: string): void {
  for (const { item, count } of price) destroy(stage, take(stage, hero, item, count), cause);
}

/**
 * Spreads stacks over the tiles around a point, where a hero can reach them. They float if anyone has a boat.
 * In a party they have an owner: unless one is named, the hero from whom they fall.
 */
export function scatter(
  stage: Stage,
  from: Point | Actor,
  stacks: readonly Stack[],
  claim: Pick<Drop, 'leftBy' | 'owner'> = {},
): void {
  const owner =
    stage.world.fellowship && (claim.owner ?? ('role' in from && from.role === 'hero' ? from.id : undefined));
  const floats =
    stage.groundAt(from).footing === 'deep' && stage.heroes.some((hero) => statsOf(stage.content, hero).sails > 0);
  const gait = floats ? 'sails' : 'wades';
  const centre = nearestTile(stage, from, (at) => stage.isPassable(at, gait));
  const around = DIRECTIONS.map((direction) => ahead(centre, direction)).filter((at) => stage.isFree(at, gait));
  // On its owner's own tile, what is put down would be picked up again at once.
  if (around.length === 0 && claim.leftBy !== undefined)
    around.push(
      nearestTile(stage, centre, (at) => !samePoint(at, centre) && stage.isPassable(at, gait) && !stage.propAt(at)),
    );
  const spots = stage.actorAt(centre) && around.length > 0 ? around : [centre, ...around];
  for (const stack of stacks) {
    const spot = spots.reduce((best, at) =>
      stage.drops.within(at, 0).length < stage.drops.within(best, 0).length ? at : best,
    );
    const drop = {
      id: stage.nextId(),
      x: spot.x,
      y: spot.y,
      stack,
      landsAt: stage.tick + FALL_TICKS,
      leftBy: claim.leftBy,
      owner,
    };
    stage.addDrop(drop);
    stage.emit({ type: 'dropped', drop: drop.id, from: { x: from.x, y: from.y }, ...(owner && { hero: owner }) });
  }
}

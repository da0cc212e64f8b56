import { OK, refuse, type Price, type Result } from '../../../../core/game.ts';
import type { WeaponType } from '../../../heroes/gear.ts';
import { objectionTo } from '../../../heroes/rules.ts';
import { shedGearConditions } from '../combat/conditions.ts';
import type { Content } from '../content/content.ts';
import { levelOf } from '../hero/levels.ts';
import type { Build } from '../hero/stats.ts';
import { reassess } from '../hero/vitals.ts';
import type { Hero } from '../state/actor.ts';
import type { Slot, Stack } from '../state/stack.ts';
import type { Stage } from '../world/stage.ts';
import { counted, nameOf, type Item } from './item.ts';
import { give, mint, roomFor, takeAt, takeWorn } from './ledger.ts';

/** A weapon of one material and type, with no affix. */
export function forgeWeapon(item: Item, type: WeaponType): Stack {
  const name = item.name.replace(/\w+$/, type);
  return { item: item.id, count: 1, gear: { slot: 'Weapon', name, requiredLevel: 1, type, damage: item.damage! } };
}

/** Why a hero's class or level forbids a piece of gear. */
export function whyNotWear(content: Content, build: Build, stack: Stack): string | undefined {
  const { calling, name } = content.classes.get(build.class);
  return stack.gear && objectionTo(stack.gear, { ...calling, name }, levelOf(build.earned))?.reason;
}

/** The empty slot that a piece of gear would be put on in. */
function emptySlotFor({ content }: Stage, hero: Hero, stack: Stack): Slot | undefined {
  const { slot } = content.items.get(stack.item);
  return slot && !hero.worn[slot] && !whyNotWear(content, hero, stack) ? slot : undefined;
}

/** Like `give`, but gear for an empty slot is put on at once. */
export function receive(stage: Stage, hero: Hero, stack: Stack): void {
  const slot = emptySlotFor(stage, hero, stack);
  if (slot) {
    hero.worn[slot] = stack;
    reassess(stage, hero);
  } else {
    give(stage, hero, stack);
  }
}

/** A weapon is made in the type of the hero's class. */
export function madeFor({ content }: Stage, hero: Hero, { item: id, count }: Price): Stack {
  const item = content.items.get(id);
  return item.damage ? forgeWeapon(item, content.classes.get(hero.class).weapon) : { item: id, count };
}

/** Makes items for a hero. */
export function bestow(stage: Stage, hero: Hero, item: string, count: number, cause: string): Stack {
  const stack = madeFor(stage, hero, { item, count });
  receive(stage, hero, mint(stage, stack, cause));
  return stack;
}

/** As `bestow`, with a line in the log for as many as the hero really takes. */
export function present(stage: Stage, hero: Hero, goods: Price, cause: string): void {
  const stack = madeFor(stage, hero, goods);
  const taken = Math.min(stack.count, emptySlotFor(stage, hero, stack) ? Infinity : roomFor(stage, hero, stack.item));
  if (taken > 0) stage.tell(hero, `Received: ${counted(nameOf(stage.content, stack), taken)}`, 'good');
  receive(stage, hero, mint(stage, stack, cause));
}

/** Swaps a piece from the bag with what is worn, so it needs no free slot. */
export function equip(stage: Stage, hero: Hero, index: number, slot: Slot): void {
  const old = hero.worn[slot];
  hero.worn[slot] = takeAt(stage, hero, index);
  if (old) hero.bag.splice(index, 0, old);
  reassess(stage, hero);
  shedGearConditions(stage, hero);
  stage.cue('equip', hero);
}

export function whyNotUnequip(stage: Stage, hero: Hero, slot: Slot): string | undefined {
  const stack = hero.worn[slot];
  if (!stack) return 'Nothing is worn there.';
  return roomFor(stage, hero, stack.item) === 0 ? 'Your bag is full.' : undefined;
}

export function unequip(stage: Stage, hero: Hero, slot: Slot): Result {
  const objection = whyNotUnequip(stage, hero, slot);
  if (objection) return refuse(objection);
  give(stage, hero, takeWorn(stage, hero, slot));
  shedGearConditions(stage, hero);
  stage.cue('equip', hero);
  return OK;
}

// What is stolen stays in its owner's record, out of use. So it cannot be lost, whatever becomes of the thief.
import { fightAt } from '../bosses/fight.ts';
import { reassess } from '../hero/vitals.ts';
import type { Hero } from '../state/actor.ts';
import type { Slot } from '../state/stack.ts';
import type { Stage } from '../world/stage.ts';
import { nameOf } from './item.ts';
import { give, takeWorn } from './ledger.ts';

export function steal(stage: Stage, hero: Hero, slot: Slot): void {
  const stack = takeWorn(stage, hero, slot);
  hero.stolen = [...(hero.stolen ?? []), stack];
  stage.tell(hero, `Stolen: ${nameOf(stage.content, stack)}!`, 'bad');
}

/** Puts it all back on. What was worn in its place goes to the bag. */
export function reclaim(stage: Stage, hero: Hero): void {
  for (const stack of hero.stolen?.reverse() ?? []) {
    const slot = stage.content.items.get(stack.item).slot!;
    const standIn = hero.worn[slot];
    hero.worn[slot] = stack;
    reassess(stage, hero);
    if (standIn) give(stage, hero, standIn);
    stage.cue('equip', hero);
    stage.tell(hero, `You have your ${nameOf(stage.content, stack)} back.`, 'good');
  }
  hero.stolen = undefined;
}

/** A theft lasts only while its victim lives, and is in the fight. */
export function reclaimAfterFight(stage: Stage, hero: Hero): void {
  if (hero.stolen && (hero.fate || !fightAt(stage, hero))) reclaim(stage, hero);
}

import { OK, refuse, type Result } from '../../../../core/game.ts';
import { fightAt } from '../bosses/fight.ts';
import { afflict, suffers } from '../combat/conditions.ts';
import { areFoes } from '../creatures/actions.ts';
import { missing, nourish } from '../hero/vitals.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Creature, Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import { equip, whyNotWear } from './gear.ts';
import { destroy, scatter, takeAt } from './ledger.ts';

const EMPTY_SLOT = 'That slot of the bag is empty.';

export function whyNotUse(stage: Stage, hero: Hero, index: number): string | undefined {
  const stack = hero.bag[index];
  if (!stack) return EMPTY_SLOT;
  const { name, slot, restores } = stage.content.items.get(stack.item);
  if (slot) return whyNotWear(stage.content, hero, stack);
  if (!restores) return `${name} cannot be used by itself.`;
  if (suffers(hero, 'chewing')) return 'You are still chewing. A fight leaves no time for more.';
  return missing(stage, hero, restores.pool) === 0 ? `Your ${restores.pool} is already full.` : undefined;
}

/** A foe that is after the hero counts within this many tiles. */
const FIGHT_TILES = 6;

function isFighting(stage: Stage, hero: Hero): boolean {
  const isAfterHero = (other: Creature): boolean => other.mood === 'angry' && areFoes(hero, other);
  return fightAt(stage, hero) !== undefined || stage.creatures.within(hero, FIGHT_TILES).some(isAfterHero);
}

/** Wears or eats what is at an index of the bag. */
export function useItem(stage: Stage, hero: Hero, index: number): Result {
  const objection = whyNotUse(stage, hero, index);
  if (objection) return refuse(objection);
  const { id, slot, restores } = stage.content.items.get(hero.bag[index]!.item);
  noteDeed(hero, `use:${id}`);
  if (slot) equip(stage, hero, index, slot);
  else if (restores) {
    destroy(stage, [takeAt(stage, hero, index, 1)], 'used');
    nourish(stage, hero, restores.pool, restores.points);
    if (isFighting(stage, hero)) afflict(stage, hero, 'chewing');
    stage.cue('heal', hero);
  }
  return OK;
}

export function dropItem(stage: Stage, hero: Hero, index: number): Result {
  if (!hero.bag[index]) return refuse(EMPTY_SLOT);
  scatter(stage, hero, [takeAt(stage, hero, index)], { leftBy: hero.id });
  return OK;
}

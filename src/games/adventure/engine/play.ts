import { refuse, type Result } from '../../../core/game.ts';
import { DIRECTIONS, ahead } from '../../../core/grid.ts';
import { whyNotActivate, whyNotCast } from './combat/casting.ts';
import { isBarred } from './combat/conditions.ts';
import type { AdventureCommand } from './commands.ts';
import { craft, whyNotCraft } from './crafts/crafting.ts';
import { areFoes, canEnter } from './creatures/actions.ts';
import { close, hasMap, openMap } from './hero/attention.ts';
import { respawn } from './hero/death.ts';
import { whyNotDodge } from './hero/dodging.ts';
import { destinationsOf, travelByHalo } from './hero/halos.ts';
import { BUY, interactionAt, nearestInteraction } from './hero/interactions.ts';
import { obey } from './hero/orders.ts';
import { dropItem, useItem, whyNotUse } from './items/bag.ts';
import { unequip, whyNotUnequip } from './items/gear.ts';
import { stepOf, track } from './quests/progress.ts';
import type { Hero } from './state/actor.ts';
import { SLOTS } from './state/units.ts';
import { isEndingDue } from './story/story.ts';
import { dialogOf } from './view/dialog.ts';
import { goalOf } from './view/goal.ts';
import { choose } from './village/talk.ts';
import type { Stage } from './world/stage.ts';

/** A tombstone keeps the quest line, so that following a quest would seem to do nothing. */
function follow(stage: Stage, hero: Hero, quest: string): Result {
  const result = track(stage, hero, quest);
  if (result.ok && goalOf(stage, hero).quest === 'tomb') stage.tell(hero, 'That is next, after your tombstone.');
  return result;
}

export function perform(stage: Stage, hero: Hero, command: AdventureCommand): Result {
  if (command.type === 'respawn') return respawn(stage, hero);
  if (hero.fate) return refuse('A ghost can only respawn.');
  switch (command.type) {
    case 'choose':
      return choose(stage, hero, command.option);
    case 'close':
      return close(stage, hero);
    case 'map':
      return openMap(stage, hero);
    case 'travel':
      return travelByHalo(stage, hero, command.to);
    case 'bind':
    case 'unbind':
      return stage.content.spelling?.change(stage, hero, command) ?? refuse('You have found no letter yet.');
    case 'craft':
      return craft(stage, hero, command.recipe);
    case 'track':
      return follow(stage, hero, command.quest);
    case 'use':
      return useItem(stage, hero, command.index);
    case 'drop':
      return dropItem(stage, hero, command.index);
    case 'unequip':
      return unequip(stage, hero, command.slot);
    default:
      return obey(stage, hero, command);
  }
}

/** Every command here is accepted if it is sent now. */
export function legalCommands(stage: Stage, hero: Hero): AdventureCommand[] {
  if (hero.fate) return [{ type: 'respawn' }];
  const commands = isBarred(stage, hero, 'acting') ? [] : legalOrders(stage, hero);
  for (const option of dialogOf(stage, hero)?.options ?? []) if (!option.disabled) commands.push(option.command);
  for (const index of hero.bag.keys()) {
    if (!whyNotUse(stage, hero, index)) commands.push({ type: 'use', index });
    commands.push({ type: 'drop', index });
  }
  for (const slot of SLOTS) if (!whyNotUnequip(stage, hero, slot)) commands.push({ type: 'unequip', slot });
  for (const recipe of stage.content.recipes.all) {
    if (!whyNotCraft(stage, hero, recipe)) commands.push({ type: 'craft', recipe: recipe.id });
  }
  for (const quest of hero.quests) if (stepOf(stage.content, quest)) commands.push({ type: 'track', quest: quest.id });
  for (const { id } of destinationsOf(stage, hero)) commands.push({ type: 'travel', to: id });
  commands.push(...(stage.content.spelling?.legal(stage, hero) ?? []));
  if (hasMap(stage.content, hero)) commands.push({ type: hero.hasMapOpen ? 'close' : 'map' });
  if (isEndingDue(stage.content, hero) && !hero.talk && !hero.hasMapOpen) commands.push({ type: 'close' });
  return commands;
}

function legalOrders(stage: Stage, hero: Hero): AdventureCommand[] {
  const canAttack = !isBarred(stage, hero, 'attacking');
  const orders: AdventureCommand[] = DIRECTIONS.filter((direction) => {
    const to = ahead(hero, direction);
    const other = stage.actorAt(to);
    if (other && areFoes(hero, other)) return canAttack;
    const chance = interactionAt(stage, hero, to);
    return canEnter(stage, hero, to) || (chance !== undefined && !chance.objection);
  }).map((direction) => ({ type: 'move', direction }));
  const chance = nearestInteraction(stage, hero);
  if (canAttack) orders.push({ type: 'attack' });
  if (!whyNotCast(stage, hero)) orders.push({ type: 'cast' });
  if (!whyNotActivate(stage, hero)) orders.push({ type: 'activate' });
  if (!whyNotDodge(stage, hero)) orders.push({ type: 'dodge' });
  if (chance && !chance.objection) orders.push({ type: 'interact' });
  if (chance?.verb === BUY && !chance.objection) orders.push({ type: 'buy' });
  return orders;
}

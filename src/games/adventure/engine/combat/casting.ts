import { OK, refuse, type Result } from '../../../../core/game.ts';
import type { Direction } from '../../../../core/grid.ts';
import { hooksOf, spendTime } from '../creatures/actions.ts';
import { interrupt } from '../hero/attention.ts';
import { inUse } from '../hero/stats.ts';
import type { Active } from '../items/item.ts';
import { held, pay } from '../items/ledger.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import type { Stage } from '../world/stage.ts';
import { isBarred } from './conditions.ts';
import { BLOW_TICKS, aim } from './weapons.ts';

const AIMING_RANGE = 9;
/** Twice as long as a blow, so that a full store of mana cannot be spent in a moment. */
const CAST_TICKS = 2 * BLOW_TICKS;

function takeAim(stage: Stage, hero: Hero, ticks: number, wanted?: Direction): void {
  hero.facing = wanted ?? aim(stage, hero, AIMING_RANGE);
  interrupt(hero);
  spendTime(stage, hero, ticks);
}

export function whyNotCast(stage: Stage, hero: Hero): string | undefined {
  const item = hero.worn.spell && stage.content.items.get(hero.worn.spell.item);
  if (!item?.spell) return 'You have no spell ready.';
  if (hero.mana < item.spell.mana * HUNDRED) return `${item.name} needs ${item.spell.mana} mana.`;
  return isBarred(stage, hero, 'casting') ?? item.spell.objection?.(hero);
}

export function cast(stage: Stage, hero: Hero, wanted?: Direction): Result {
  const objection = whyNotCast(stage, hero);
  if (objection) return refuse(objection);
  const spell = stage.content.items.get(hero.worn.spell!.item).spell!;
  hero.mana -= spell.mana * HUNDRED;
  takeAim(stage, hero, CAST_TICKS, wanted);
  spell.release(stage, hero, hero.facing);
  noteDeed(hero, 'cast');
  stage.cue('cast', hero);
  for (const hooks of hooksOf(stage, hero)) hooks.cast?.(hero, stage);
  return OK;
}

/** The ammunition that an active would use next. */
export function ammunitionFor(hero: Pick<Hero, 'purse' | 'bag'>, { ammunition, count }: Active): string | undefined {
  return ammunition.find((item) => held(hero, item) >= count);
}

export function whyNotActivate(stage: Stage, hero: Hero): string | undefined {
  const { items } = stage.content;
  const item = hero.worn.active && items.get(hero.worn.active.item);
  if (!item?.active) return 'You have no active ready.';
  if (!inUse(stage.content, hero.worn, 'active')) return 'Your amulet switches your active off.';
  if (ammunitionFor(hero, item.active)) return isBarred(stage, hero, 'attacking') ?? item.active.objection?.(hero);
  return `${item.name} needs ${item.active.count} ${items.get(item.active.ammunition.at(-1)!).name}.`;
}

export function activate(stage: Stage, hero: Hero, wanted?: Direction): Result {
  const objection = whyNotActivate(stage, hero);
  if (objection) return refuse(objection);
  const active = stage.content.items.get(hero.worn.active!.item).active!;
  const item = ammunitionFor(hero, active)!;
  pay(stage, hero, [{ item, count: active.count }], 'used');
  takeAim(stage, hero, BLOW_TICKS, wanted);
  active.release(stage, hero, hero.facing, stage.content.items.get(item));
  noteDeed(hero, 'activate');
  return OK;
}

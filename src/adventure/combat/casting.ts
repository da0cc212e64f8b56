import { OK, refuse, type Result } from '../../core/game.ts';
import type { Direction } from '../../core/grid.ts';
import { spendTime } from '../creatures/actions.ts';
import { noteDeed } from '../quests/deeds.ts';
import { HUNDRED, type Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import { isBarred } from './conditions.ts';
import { BLOW_TICKS, aim } from './weapons.ts';

const AIMING_RANGE = 9;

export function whyNotCast(stage: Stage, hero: Hero): string | undefined {
  const item = hero.worn.spell && stage.content.items.get(hero.worn.spell.item);
  if (!item?.spell) return 'You have no spell ready.';
  if (hero.mana < item.spell.mana * HUNDRED) return `${item.name} needs ${item.spell.mana} mana.`;
  return isBarred(stage, hero, 'casting');
}

export function cast(stage: Stage, hero: Hero, wanted?: Direction): Result {
  const objection = whyNotCast(stage, hero);
  if (objection) return refuse(objection);
  const spell = stage.content.items.get(hero.worn.spell!.item).spell!;
  hero.mana -= spell.mana * HUNDRED;
  hero.facing = wanted ?? aim(stage, hero, AIMING_RANGE);
  hero.talk = undefined;
  spendTime(stage, hero, BLOW_TICKS);
  spell.release(stage, hero, hero.facing);
  noteDeed(hero, 'cast');
  stage.cue('cast', hero);
  return OK;
}

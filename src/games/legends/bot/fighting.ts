import { spellOf } from '../rules/actions.ts';
import type { Forecast } from '../rules/combat.ts';
import type { Action } from '../rules/commands.ts';
import { maxHp, ofKind } from '../rules/hero.ts';
import { activeHero, threatTo, type LegendsView, type Preview } from '../rules/state.ts';
import { heals } from './shopping.ts';

function expected({ damage, dodge }: Forecast): number {
  return damage * (1 - dodge / 100);
}

/** The blow that soonest takes the most danger off the board, sparing mana where that makes no difference. */
function bestBlow(view: LegendsView): Preview | undefined {
  const hero = activeHero(view);
  const score = ({ target, spell, damage, dodge }: Preview): number => {
    const monster = view.monsters.find(({ id }) => id === target)!;
    const progress = expected({ damage: Math.min(damage, monster.hp), dodge }) / monster.hp;
    const thrift = 1 - (0.1 * (spellOf(hero, spell)?.mana ?? 0)) / Math.max(1, hero.maxMana);
    return progress * (monster.damage + 1) * thrift;
  };
  return view.previews.toSorted((a, b) => score(b) - score(a))[0];
}

/** Strikes, unless a potion would save the hero's life. Returns nothing if no monster is in range. */
export function chooseAction(view: LegendsView): Action | undefined {
  const blow = bestBlow(view);
  if (!blow) return undefined;
  const hero = activeHero(view);
  const danger = threatTo(view, hero);
  const cure = ofKind(hero.pack, 'potion').find(
    (potion) => danger >= hero.hp && heals(potion) && Math.min(maxHp(hero), hero.hp + potion.amount) > danger,
  );
  const { target, spell } = blow;
  if (cure) return { type: 'drink', item: cure.id };
  return spell === undefined ? { type: 'attack', target } : { type: 'cast', spell, target };
}

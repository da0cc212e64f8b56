import { expose, strike, wound } from './blows.ts';
import { LEVEL_GROUND, heroBlow, type Footing } from './combat.ts';
import type { Action } from './commands.ts';
import { equip, isGear, without } from './gear.ts';
import { gainExperience, isStanding, maxHp, ofKind, takeEffect, type Hero } from './hero.ts';
import { WEAKENS, isRestorative, type Item, type Potion, type Spell } from './items.ts';
import type { Monster } from './monster.ts';
import { activeHero, type Preview, type Turn } from './state.ts';

/** Burning and chill last this many rounds. */
const ELEMENT_ROUNDS = 2;

export function distinct<T extends Item>(items: readonly T[]): T[] {
  return items.filter((item, index) => items.findIndex(({ id }) => id === item.id) === index);
}

export function spellOf(hero: Hero, id: string | undefined): Spell | undefined {
  return ofKind(hero.pack, 'spell').find((spell) => spell.id === id);
}

function potionOf(hero: Hero, id: string): Potion | undefined {
  return ofKind(hero.pack, 'potion').find((potion) => potion.id === id);
}

/** Every action that a hero has the means for, possible or not. */
export function actionsOf(hero: Hero, targets: readonly Monster[]): Action[] {
  const actions: Action[] = targets.map(({ id }) => ({ type: 'attack', target: id }));
  for (const { kind, id } of distinct(hero.pack)) {
    if (kind === 'spell') for (const target of targets) actions.push({ type: 'cast', spell: id, target: target.id });
    else actions.push({ type: kind === 'potion' ? 'drink' : 'equip', item: id });
  }
  return actions;
}

/** How a hero stands to a monster, and which other monster lightning would arc to. */
export interface Bearings {
  readonly footing?: Footing;
  readonly neighbour?: Monster;
}

function arcDamage(hero: Hero, damage: number): number {
  return hero.boons.includes('tempest') ? damage : Math.ceil(damage / 2);
}

export function previewsOf<M extends Monster>(
  hero: Hero,
  targets: readonly M[],
  bearingsOn: (monster: M) => Bearings,
): Preview[] {
  const spells = ofKind(hero.pack, 'spell').filter((spell) => spell.mana <= hero.mana);
  return targets.flatMap((monster) => {
    const { footing, neighbour } = bearingsOn(monster);
    return [undefined, ...spells].map((spell) => {
      const { damage, dodge } = heroBlow(hero, monster, spell, footing);
      const arc =
        neighbour && spell?.element === 'lightning'
          ? { monster: neighbour.id, damage: arcDamage(hero, damage) }
          : undefined;
      return { target: monster.id, spell: spell?.id, damage, dodge, arc };
    });
  });
}

/** `targets` are the monsters that the hero can reach. */
export function whyNotAct(hero: Hero, action: Action, targets: readonly Monster[]): string | undefined {
  if ('target' in action && !targets.some(({ id }) => id === action.target)) return 'No such monster is in range.';
  switch (action.type) {
    case 'attack':
      return undefined;
    case 'cast': {
      const spell = spellOf(hero, action.spell);
      if (!spell) return `${hero.name} does not know that spell.`;
      return spell.mana > hero.mana ? `Needs ${spell.mana - hero.mana} more mana.` : undefined;
    }
    case 'drink': {
      const potion = potionOf(hero, action.item);
      if (!potion) return `${hero.name} has no such potion.`;
      const isFull = (attribute: string): boolean =>
        attribute === 'health' ? hero.hp === maxHp(hero) : hero.mana === hero.maxMana;
      const isWasted = isRestorative(potion) && potion.attributes.every(isFull);
      return isWasted ? `${potion.name} has nothing to restore.` : undefined;
    }
    case 'equip':
      return hero.pack.some((item) => item.id === action.item && isGear(item))
        ? undefined
        : `${hero.name} has no such gear to put on.`;
  }
}

/** What a spell that has hit does beside its damage. Lightning arcs to the `neighbour`. */
function afflict(
  turn: Turn,
  hero: Hero,
  monster: Monster,
  { element }: Spell,
  damage: number,
  neighbour?: Monster,
): void {
  const value = WEAKENS[element];
  monster[value] = Math.floor((monster[value] * 9) / 10);
  if (element === 'fire') {
    monster.burn = Math.ceil(damage / (hero.boons.includes('wildfire') ? 3 : 6));
    monster.burning = ELEMENT_ROUNDS;
  } else if (element === 'ice') {
    monster.chilled = ELEMENT_ROUNDS;
    if (hero.boons.includes('deep-frost')) expose(turn, monster);
  } else if (neighbour) {
    wound(turn, hero, neighbour, arcDamage(hero, damage), element);
  }
}

export function drink(turn: Turn, hero: Hero, potion: Potion): void {
  hero.pack = without(hero.pack, potion.id);
  takeEffect(hero, potion);
  turn.tell({ type: 'drank', who: hero.id, text: `${hero.name} drank ${potion.name}.` });
}

/** Carries out an action that `whyNotAct` allows. */
export function act(turn: Turn, action: Action, { footing = LEVEL_GROUND, neighbour }: Bearings = {}): void {
  const hero = activeHero(turn.state);
  if (action.type === 'drink') {
    drink(turn, hero, potionOf(hero, action.item)!);
  } else if (action.type === 'equip') {
    const item = hero.pack.find(({ id }) => id === action.item)!;
    equip(hero, item);
    turn.tell({ type: 'equipped', who: hero.id, text: `${hero.name} equipped ${item.name}.` });
  } else {
    const monster = turn.state.monsters.find(({ id }) => id === action.target)!;
    const spell = action.type === 'cast' ? spellOf(hero, action.spell) : undefined;
    hero.mana -= spell?.mana ?? 0;
    const blow = heroBlow(hero, monster, spell, footing);
    if (strike(turn, hero, monster, blow, spell?.element) && spell) {
      afflict(turn, hero, monster, spell, blow.damage, neighbour);
    }
  }
}

export function reward({ tell }: Turn, hero: Hero, gold: number, experience: number): void {
  hero.gold += gold;
  if (gainExperience(hero, experience)) {
    tell({ type: 'levelled', who: hero.id, text: `${hero.name} reached level ${hero.level}.` });
  }
}

/** Hands the turn to the next hero who has yet to act. Returns false if there is none. */
export function callNextHero({ state }: Turn): boolean {
  const next = state.heroes.find((hero) => isStanding(hero) && !hero.hasActed);
  if (next) state.active = next.id;
  return next !== undefined;
}

import type { Content } from '../engine/content/content.ts';
import { forgeWeapon } from '../engine/items/gear.ts';
import type { Hero } from '../engine/state/actor.ts';

export function firstGear(content: Content, heroClass: string): Hero['worn'] {
  return { weapon: forgeWeapon(content.items.get('wood-weapon'), content.classes.get(heroClass).weapon) };
}

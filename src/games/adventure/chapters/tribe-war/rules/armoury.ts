// What a chief sells. It is paid for with what could have gone into the walls.
import type { Price } from '../../../../../core/game.ts';
import type { Content } from '../../../engine/content/content.ts';
import type { Hero } from '../../../engine/state/actor.ts';

export interface Arms {
  readonly item: string;
  readonly price: readonly Price[];
}

function arms(item: string, price: Readonly<Record<string, number>>): Arms {
  return { item, price: Object.entries(price).map(([material, count]) => ({ item: material, count })) };
}

/** Gold lies only on the isle, and on rivals. */
const LADDERS = {
  shield: [arms('wood-shield', { wood: 10 }), arms('iron-shield', { ore: 20 }), arms('gold-shield', { gold: 8 })],
  weapon: [arms('gold-weapon', { wood: 10, ore: 15 }), arms('diamond-weapon', { gold: 6 })],
} as const;

export const SUPPLIES: readonly Arms[] = [arms('health-flask', { wood: 12 })];

/** The shields and weapons that are better than a hero's own. */
export function upgradesFor({ items }: Content, { worn }: Pick<Hero, 'worn'>): Arms[] {
  return (['shield', 'weapon'] as const).flatMap((slot) => {
    const value = worn[slot] ? items.get(worn[slot].item).value! : 0;
    return LADDERS[slot].filter(({ item }) => items.get(item).value! > value);
  });
}

// What a chief sells. It is paid for with what could have gone into the walls.
import type { Price } from '../../../../../core/game.ts';
import type { Content } from '../../../engine/content/content.ts';
import type { Hero } from '../../../engine/state/actor.ts';

export interface Arms {
  readonly item: string;
  readonly price: readonly Price[];
  /** For an active: what it uses up, of which some come with it. */
  readonly comesWith?: Price;
}

function arms(item: string, price: Readonly<Record<string, number>>): Arms {
  return { item, price: Object.entries(price).map(([material, count]) => ({ item: material, count })) };
}

/** Gold lies only on the isle, and on rivals. */
const LADDERS = {
  shield: [arms('wood-shield', { wood: 10 }), arms('iron-shield', { ore: 20 }), arms('gold-shield', { gold: 8 })],
  weapon: [arms('gold-weapon', { wood: 10, ore: 15 }), arms('diamond-weapon', { gold: 6 })],
} as const;

export const ACTIVES: readonly Arms[] = [
  { ...arms('bow', { wood: 16 }), comesWith: { item: 'arrow', count: 12 } },
  { ...arms('slash', { ore: 10 }), comesWith: { item: 'charge', count: 2 } },
  { ...arms('block', { ore: 10 }), comesWith: { item: 'charge', count: 2 } },
  { ...arms('bomb-bag', { wood: 6, ore: 12 }), comesWith: { item: 'bomb', count: 3 } },
];

const FLASK = arms('health-flask', { wood: 12 });
const REFILLS: Readonly<Record<string, Arms & Price>> = {
  bow: { ...arms('arrow', { wood: 6 }), count: 12 },
  'bomb-bag': { ...arms('bomb', { ore: 9 }), count: 3 },
};

/** The actives that a hero does not wear, more of what its own uses up, and a flask. */
export function suppliesFor({ worn }: Pick<Hero, 'worn'>): (Arms & Partial<Price>)[] {
  const own = worn.active?.item ?? '';
  return [...(own in REFILLS ? [REFILLS[own]!] : []), FLASK, ...ACTIVES.filter(({ item }) => item !== own)];
}

/** The shields and weapons that are better than a hero's own. */
export function upgradesFor({ items }: Content, { worn }: Pick<Hero, 'worn'>): Arms[] {
  return (['shield', 'weapon'] as const).flatMap((slot) => {
    const value = worn[slot] ? items.get(worn[slot].item).value! : 0;
    return LADDERS[slot].filter(({ item }) => items.get(item).value! > value);
  });
}

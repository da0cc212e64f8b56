import type { Stock } from '../../engine/dungeon/floor-plan.ts';
import { chance, gear, some, type LootTable } from '../../engine/items/loot.ts';
import { ware } from '../../engine/village/shop.ts';
import type { Supplies } from './floor.ts';

/** Reads "3 bomb" for what is sold. */
export const priced = (goods: string, price: number): Stock => ({ ...ware(goods).gives, price });
export const prizes = (...goods: string[]): Supplies['rewards'] => goods.map((text) => ware(text).gives);

export const BARROW_SUPPLIES: Supplies = {
  rewards: prizes('20 coin', '20 xp', '4 apple', '2 iron', '1 gold', '2 bomb', '1 max-health', '1 health-flask'),
  staples: [priced('3 apple', 10), priced('1 bomb', 8), priced('1 health-flask', 14)],
  rarities: [
    priced('1 mana-flask', 14),
    priced('2 iron', 30),
    priced('1 gold', 55),
    priced('1 max-health', 60),
    priced('1 iron-ring', 75),
    priced('1 iron-shield', 90),
  ],
};

/** For the dungeon of an element. */
export function suppliesOf(element: string): Supplies {
  return {
    rewards: prizes(
      '50 coin',
      '50 xp',
      '2 gold',
      `2 ${element}-essence`,
      `3 ${element}-bomb`,
      '1 max-health',
      '1 max-mana',
      '1 health-flask-2',
    ),
    staples: [priced('5 apple', 18), priced('2 bomb', 16), priced('1 health-flask-2', 40)],
    rarities: [
      priced('1 mana-flask-2', 40),
      priced(`2 ${element}-essence`, 80),
      priced('1 extra-life', 150),
      priced(`1 ${element}-ring`, 180),
      priced(`1 ${element}-amulet`, 180),
      priced('1 diamond', 220),
    ],
  };
}

export const DUNGEON_LOOT: readonly LootTable[] = [
  {
    id: 'treasure-room',
    name: 'the treasure rooms of dungeons',
    rolls: [
      gear('any', { rarity: 0.5, fitting: 1 }),
      some('coin', 10, 16),
      some('apple', 2),
      chance(0.5, some('bomb')),
    ],
  },
  {
    id: 'secret-room',
    name: 'the secret rooms of dungeons',
    rolls: [
      gear('any', { rarity: 1, fitting: 1 }),
      some('gold', 1, 2),
      some('max-health'),
      chance(0.3, some('diamond')),
    ],
  },
];

import type { Price } from '../../../../core/game.ts';

/** Coins, experience, and anything more as "2 iron". */
export function reward(coins: number, experience: number, ...more: string[]): Price[] {
  const goods = more.map((text) => ({ count: Number(text.split(' ')[0]), item: text.split(' ')[1]! }));
  return [...goods, { item: 'coin', count: coins }, { item: 'xp', count: experience }];
}

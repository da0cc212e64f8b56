import { capital } from '../../../../core/words.ts';
import type { Bonuses } from '../../engine/hero/stats.ts';
import type { Item } from '../../engine/items/item.ts';
import { inBag } from '../base/items/kinds.ts';

type Grade = readonly [text: string, stats: Bonuses];

/** An accessory at level 1 and level 2. The iron ones are the plain "Amulet" and "Ring". */
function pair(
  slot: 'amulet' | 'ring',
  material: string,
  grades: readonly [Grade, Grade],
  more: Partial<Item> = {},
): Item[] {
  const name = material === 'iron' ? capital(slot) : `${material === 'gold' ? 'Golden' : capital(material)} ${slot}`;
  return grades.map(([text, stats], index) => ({
    ...inBag,
    id: `${material}-${slot}${index === 0 ? '' : '-2'}`,
    name: `${name} lvl ${index + 1}`,
    text,
    stats,
    slot,
    tier: index === 1 ? 'epic' : material === 'iron' ? 'uncommon' : 'rare',
    value: index === 1 ? 500 : material === 'iron' ? 80 : 200,
    look: slot,
    material,
    grade: index + 1,
    ...more,
  }));
}

/** Level 2 gives twice what level 1 does. */
function doubling(stat: keyof Bonuses, amount: number, words: string): [Grade, Grade] {
  const grade = (total: number): Grade => [`+${total} ${words}.`, { [stat]: total }];
  return [grade(amount), grade(2 * amount)];
}

export const ACCESSORIES: readonly Item[] = [
  pair('amulet', 'iron', doubling('maxHealth', 5, 'maximum health')),
  pair('amulet', 'fire', doubling('healthRegen', 1, 'health every 5 seconds')),
  pair('amulet', 'water', doubling('manaRegen', 1, 'mana every 5 seconds')),
  pair('amulet', 'earth', doubling('haste', 1, 'haste')),
  pair(
    'amulet',
    'gold',
    [
      ['Every drop is half as likely again, but your active is switched off.', { luck: 50 }],
      ['As level 1, and every boss drops a legendary shield.', { luck: 50, fortune: 1 }],
    ],
    { disables: 'active' },
  ),
  pair('ring', 'iron', doubling('maxMana', 5, 'maximum mana')),
  pair('ring', 'fire', doubling('power', 1, 'damage')),
  pair('ring', 'water', doubling('magic', 1, 'magic')),
  pair('ring', 'earth', doubling('armor', 1, 'armor')),
  pair(
    'ring',
    'gold',
    [
      ['Coin drops are doubled, but your passive is switched off.', { greed: 1 }],
      ['As level 1, and all that you mine, chop or fish is doubled.', { greed: 1, bounty: 1 }],
    ],
    { disables: 'passive' },
  ),
].flat();

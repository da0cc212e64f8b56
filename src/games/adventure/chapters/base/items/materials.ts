import { capital } from '../../../../../core/words.ts';
import { COIN, EXPERIENCE, type Item } from '../../../engine/items/item.ts';
import { PRIMAL, inBag, inPurse } from './kinds.ts';

const material = (id: string, name: string, value: number, text: string, more: Partial<Item> = {}): Item => ({
  ...inBag,
  id,
  name,
  value,
  text,
  ...more,
});

const food = (id: string, name: string, pool: 'health' | 'mana', points: number): Item =>
  material(id, name, 4, `Gives ${points} ${pool} when used from the bag, and goes into ${pool} flasks.`, {
    restores: { pool, points },
  });

const jewel = (element: string, text: string): Item =>
  material(`${element}-gem`, `${capital(element)} gem`, 600, text, {
    tier: 'legendary',
    look: 'jewel',
    material: element,
  });

const shard = (element: string, value: number): Item =>
  material(`${element}-shard`, `${capital(element)} shard`, value, 'Ten make a gem.', {
    tier: 'epic',
    look: 'shard',
    material: element,
  });

export const MATERIALS: readonly Item[] = [
  { ...inPurse, id: COIN, name: 'Coin', text: 'Everyone takes coins.' },
  { ...inPurse, id: EXPERIENCE, name: 'Experience', text: 'Earning it raises your level. Spending it costs no level.' },
  {
    ...inBag,
    id: 'heart',
    name: 'Heart',
    text: 'Restores 3 health at once.',
    kept: 'spent',
    restores: { pool: 'health', points: 3 },
  },
  {
    ...inBag,
    id: 'mana',
    name: 'Mana',
    text: 'Restores 2 mana at once.',
    kept: 'spent',
    restores: { pool: 'mana', points: 2 },
  },

  material('stick', 'Stick', 1, 'The first one that you find becomes your weapon. Ten make wood.', {
    becomes: 'wood-weapon',
  }),
  material('wood', 'Wood', 6, 'For shields, arrows and large flasks.'),
  material('ore', 'Ore', 2, 'Ten make iron.'),
  material('iron', 'Iron', 16, 'An ingot, for weapons, shields and accessories.', {
    tier: 'uncommon',
    look: 'ingot',
    material: 'iron',
  }),
  material('gold', 'Gold', 60, 'An ingot. Gold gear can take an element.', {
    tier: 'rare',
    look: 'ingot',
    material: 'gold',
  }),
  material('diamond', 'Diamond', 240, 'For the hardest gear, and for accessories of level 2.', { tier: 'epic' }),

  material('single-berry', 'Single berry', 2, 'Plant it in brown soil. Ten make a berry bundle.'),
  material('berry', 'Berry', 12, 'A bundle of ten, for health flasks and water essence.'),
  material('single-flower', 'Single flower', 2, 'Plant it in aqua soil. Ten make a flower bundle.'),
  material('flower', 'Flower', 12, 'A bundle of ten, for mana flasks and fire essence.'),
  material('spike', 'Spike', 2, 'From a cactus. Plant it in yellow soil, or make earth essence.'),
  material('worm', 'Worm', 1, 'Bait. Each cast uses one.'),
  material('golden-fish', 'Golden fish', 20, 'Too pretty to eat. Shops pay 10 coins for it.', { tier: 'rare' }),

  food('apple', 'Apple', 'health', 4),
  food('coconut', 'Coconut', 'health', 5),
  food('gem', 'Gem', 'health', 6),
  food('fish', 'Fish', 'health', 7),
  food('plum', 'Plum', 'mana', 3),
  food('banana', 'Mana banana', 'mana', 8),
  food('crystal', 'Crystal', 'mana', 5),
  food('algae', 'Algae', 'mana', 4),

  ...PRIMAL.map((element) =>
    material(
      `${element}-essence`,
      `${capital(element)} essence`,
      40,
      `Gives ${element} to spells, bombs and gold gear.`,
      {
        tier: 'epic',
        look: 'essence',
        material: element,
      },
    ),
  ),
  shard('rainbow', 80),
  shard('void', 20),
  jewel('ruby', 'Ten turn diamond gear to ruby.'),
  jewel('void', 'Ten turn diamond gear to void.'),
  jewel('aether', 'Ten turn elemental gear to aether.'),
  jewel('rainbow', 'Ten turn elemental gear to rainbow.'),

  material('charge', 'Charge', 1, 'Powers Slash, Block and Smash.'),
  material('arrow', 'Arrow', 1, 'For the Bow and Spray actives.'),
  material('bomb', 'Bomb', 8, 'Opens a cracked wall that you set it against. The Bomb active throws it.', {
    tier: 'uncommon',
  }),
  ...PRIMAL.map((element) =>
    material(
      `${element}-bomb`,
      `${capital(element)} bomb`,
      16,
      `An elemental bomb, whose blast carries ${element}. It opens a cracked wall too.`,
      {
        tier: 'rare',
        look: 'bomb',
        material: element,
        element,
      },
    ),
  ),
];

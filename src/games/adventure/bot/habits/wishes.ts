import { derived, type Content } from '../../engine/content/content.ts';
import { TIERS, type Item } from '../../engine/items/item.ts';
import { held } from '../../engine/items/ledger.ts';
import type { Slot } from '../../engine/state/stack.ts';
import type { SelfView } from '../../engine/view/view.ts';

const damageOf = ({ damage = 0 }: Item): number => damage;
const armorOf = ({ stats }: Item): number => stats?.armor ?? 0;
const strongestFirst = (slot: string, rate: (item: Item) => number): ((content: Content) => Item[]) =>
  derived(({ items }) => items.all.filter((item) => item.slot === slot).sort((a, b) => rate(b) - rate(a)));

const weaponsOf = strongestFirst('weapon', damageOf);
const shieldsOf = strongestFirst('shield', armorOf);
const TOOLS = ['pickaxe', 'haste', 'magnet'];
const FLASKS = ['health-flask-2', 'health-flask'];
const FLASKS_WANTED = 3;
const ROUNDS_WANTED = 20;
/** What it wants in each slot, the plainest first. */
const PETS = [
  'pet',
  'fire-pet',
  'water-pet',
  'earth-pet',
  'diamond-pet',
  'fire-pet-2',
  'water-pet-2',
  'earth-pet-2',
  'diamond-pet-2',
];
const ACTIVES: Readonly<Record<string, string>> = { scout: 'smash', knight: 'block', mage: 'block', hunter: 'smash' };
const SPELLS = ['wave', 'earth-wave', 'earth-wave-2'];
const AMULETS = ['iron-amulet', 'iron-amulet-2'];
const RINGS = ['iron-ring', 'iron-ring-2'];
/** What is kept for good, and makes a hero harder to slay: masteries, a spare life, and more health. */
const keepsakesOf = derived(({ items }) =>
  items.all
    .filter(({ kept, tier, hooks, stats }) => kept === 'purse' && ((tier === 'epic' && hooks) || stats?.maxHealth))
    .reverse(),
);
/** A shield's armor is half the damage of a weapon of the same metal. */
const DAMAGE_PER_ARMOR = 2;

/** What it would like next, in order. The weapon has the first call on every metal, so the shield stays a step behind. */
export function wishesOf(content: Content, hero: SelfView): string[] {
  const { worn, purse } = hero;
  const rank = (item?: string): number => (item === undefined ? -1 : TIERS.indexOf(content.items.get(item).tier));
  const better = (slot: Slot, items: readonly string[]): string[] =>
    items.filter((item) => rank(item) > rank(worn[slot]?.item));
  const ammunition = worn.active && content.items.get(worn.active.item).active!.ammunition.at(-1)!;
  const damage = worn.weapon ? damageOf(content.items.get(worn.weapon.item)) : 0;
  const armor = worn.shield ? armorOf(content.items.get(worn.shield.item)) : 0;
  const isArmed = damage === damageOf(weaponsOf(content)[0]!);
  const flasks = content.items.all.filter(({ limit }) => limit?.group === 'flask');
  const isThirsty = flasks.reduce((sum, { id }) => sum + (purse[id] ?? 0), 0) < FLASKS_WANTED;
  return [
    ...weaponsOf(content)
      .filter((weapon) => damageOf(weapon) > damage)
      .map(({ id }) => id),
    ...TOOLS.filter((tool) => !purse[tool]),
    ...(isThirsty ? FLASKS : []),
    ...(worn.active ? [] : [ACTIVES[hero.class]!]),
    ...(ammunition && held(hero, ammunition) < ROUNDS_WANTED ? [ammunition] : []),
    ...better('spell', SPELLS),
    ...better('passive', PETS),
    ...shieldsOf(content)
      .filter((shield) => armorOf(shield) > armor)
      .filter((shield) => isArmed || DAMAGE_PER_ARMOR * armorOf(shield) < damage)
      .map(({ id }) => id),
    ...better('amulet', AMULETS),
    ...better('ring', RINGS),
    ...keepsakesOf(content)
      .filter(({ id, limit }) => (purse[id] ?? 0) < limit!.most)
      .map(({ id }) => id),
  ];
}

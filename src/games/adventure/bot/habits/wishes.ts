import { derived, type Content } from '../../engine/content/content.ts';
import type { Item } from '../../engine/items/item.ts';
import type { SelfView } from '../../engine/view/view.ts';

const damageOf = ({ damage = 0 }: Item): number => damage;
const armorOf = ({ stats }: Item): number => stats?.armor ?? 0;
const strongestFirst = (slot: string, rate: (item: Item) => number): ((content: Content) => Item[]) =>
  derived(({ items }) => items.all.filter((item) => item.slot === slot).sort((a, b) => rate(b) - rate(a)));

const weaponsOf = strongestFirst('weapon', damageOf);
const shieldsOf = strongestFirst('shield', armorOf);
const TOOLS = ['pickaxe', 'haste', 'magnet'];
const FLASKS = ['health-flask-2', 'health-flask'];
const FLASKS_WANTED = 2;
/** A shield's armor is half the damage of a weapon of the same metal. */
const DAMAGE_PER_ARMOR = 2;

/** What it would like next, in order. The weapon has the first call on every metal, so the shield stays a step behind. */
export function wishesOf(content: Content, { worn, purse }: SelfView): string[] {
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
    ...(worn.spell ? [] : ['wave']),
    ...shieldsOf(content)
      .filter((shield) => armorOf(shield) > armor)
      .filter((shield) => isArmed || DAMAGE_PER_ARMOR * armorOf(shield) < damage)
      .map(({ id }) => id),
  ];
}

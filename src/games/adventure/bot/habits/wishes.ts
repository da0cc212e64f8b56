import { CONTENT } from '../../chapters/index.ts';
import type { Item } from '../../engine/items/item.ts';
import type { SelfView } from '../../engine/view/view.ts';

const damageOf = ({ damage = 0 }: Item): number => damage;
const armorOf = ({ stats }: Item): number => stats?.armor ?? 0;
const strongestFirst = (slot: string, rate: (item: Item) => number): Item[] =>
  CONTENT.items.all.filter((item) => item.slot === slot).sort((a, b) => rate(b) - rate(a));

const WEAPONS = strongestFirst('weapon', damageOf);
const SHIELDS = strongestFirst('shield', armorOf);
const TOOLS = ['pickaxe', 'haste', 'magnet'];
const FLASKS = ['health-flask-2', 'health-flask'];
const FLASKS_WANTED = 2;
/** A shield's armor is half the damage of a weapon of the same metal. */
const DAMAGE_PER_ARMOR = 2;

/** What it would like next, in order. The weapon has the first call on every metal, so the shield stays a step behind. */
export function wishesOf({ worn, purse }: SelfView): string[] {
  const damage = worn.weapon ? damageOf(CONTENT.items.get(worn.weapon.item)) : 0;
  const armor = worn.shield ? armorOf(CONTENT.items.get(worn.shield.item)) : 0;
  const isArmed = damage === damageOf(WEAPONS[0]!);
  const flasks = CONTENT.items.all.filter(({ limit }) => limit?.group === 'flask');
  const isThirsty = flasks.reduce((sum, { id }) => sum + (purse[id] ?? 0), 0) < FLASKS_WANTED;
  return [
    ...WEAPONS.filter((weapon) => damageOf(weapon) > damage).map(({ id }) => id),
    ...TOOLS.filter((tool) => !purse[tool]),
    ...(isThirsty ? FLASKS : []),
    ...(worn.spell ? [] : ['wave']),
    ...SHIELDS.filter((shield) => armorOf(shield) > armor)
      .filter((shield) => isArmed || DAMAGE_PER_ARMOR * armorOf(shield) < damage)
      .map(({ id }) => id),
  ];
}

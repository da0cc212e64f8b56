import { figure, together, type Sprite } from '../../../../glyphs/sprite.ts';
import { stack } from '../../../../glyphs/stack.ts';
import type { ArmorType, WeaponType } from '../../../heroes/gear.ts';
import type { Item } from '../../engine/items/item.ts';
import type { Art } from './art.ts';
import { ARMOR_ICONS, FLASKS, TREASURES, WEAPON_ICONS, WROUGHT } from './equipment.ts';
import { KEEPSAKES } from './keepsakes.ts';
import { emblem, madeOf } from './materials.ts';

export interface ItemLook {
  /** The recipe to draw. Every weapon has the look `weapon`. */
  readonly look: string;
  readonly material?: string;
  readonly grade?: number;
  /** That of a weapon or a piece of armor. */
  readonly type?: string;
}

/** A small 2 in the top left corner. */
const SECOND_GRADE = figure('■ 4 -1 -5 | ■ 4 1 -5 | ² 15 0 -2');

/** Icons are at most 20 pixels square, outline included. `recipes` are the chapters' own. */
export function lookSprite({ look, material, grade = 1, type }: ItemLook, recipes: Art['items'] = {}): Sprite {
  const whole = KEEPSAKES[look] ?? FLASKS[look]?.[grade > 1 ? 1 : 0] ?? TREASURES[look]?.[material ?? ''];
  if (whole) return figure(whole);
  const wrought =
    look === 'weapon'
      ? WEAPON_ICONS[(type ?? 'Sword') as WeaponType]
      : (WROUGHT[look] ?? ARMOR_ICONS[look]?.[(type ?? 'Plate') as ArmorType]);
  const recipe = wrought ?? recipes[look];
  if (!recipe) throw new Error(`The look "${look}" has no sprite${material ? ` in ${material}` : ''}.`);
  return together(
    figure(wrought ? madeOf(stack(recipe), material ?? type) : recipe),
    figure(wrought || look === 'bomb' ? emblem(material, 14, 13) : []),
    ...(grade > 1 ? [SECOND_GRADE] : []),
  );
}

export function lookOfItem({ id, slot, look = id, material, grade }: Item, type?: string): ItemLook {
  return id in KEEPSAKES ? { look: id } : { look: slot === 'weapon' ? 'weapon' : look, material, grade, type };
}

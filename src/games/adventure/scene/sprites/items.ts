import { CONTENT } from '../../chapters/index.ts';
import { figure, together, type Sprite } from '../../../../glyphs/sprite.ts';
import { stack } from '../../../../glyphs/stack.ts';
import type { ArmorType, WeaponType } from '../../../heroes/gear.ts';
import { ARMOR_ICONS, TREASURES, WEAPON_ICONS, WROUGHT } from './equipment.ts';
import { ART } from '../../chapters/art.ts';
import { FLASKS } from '../../chapters/base/art/goods.ts';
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

/** Icons are at most 20 pixels square, outline included. */
export function lookSprite({ look, material, grade = 1, type }: ItemLook): Sprite {
  const whole = KEEPSAKES[look] ?? FLASKS[look]?.[grade > 1 ? 1 : 0] ?? TREASURES[look]?.[material ?? ''];
  if (whole) return figure(whole);
  const wrought =
    look === 'weapon'
      ? WEAPON_ICONS[(type ?? 'Sword') as WeaponType]
      : (WROUGHT[look] ?? ARMOR_ICONS[look]?.[(type ?? 'Plate') as ArmorType]);
  const recipe = wrought ?? ART.items[look];
  if (!recipe) throw new Error(`The look "${look}" has no sprite${material ? ` in ${material}` : ''}.`);
  return together(
    figure(wrought ? madeOf(stack(recipe), material ?? type) : recipe),
    figure(wrought || look === 'bomb' ? emblem(material, 14, 13) : []),
    ...(grade > 1 ? [SECOND_GRADE] : []),
  );
}

const made = new Map<string, Sprite>();

/** `type` is that of a weapon or a piece of armor. */
export function itemSprite(id: string, type?: string): Sprite {
  const key = `${id} ${type ?? ''}`;
  if (!made.has(key)) {
    const { slot, look = id, material, grade } = CONTENT.items.get(id);
    made.set(
      key,
      lookSprite(id in KEEPSAKES ? { look: id } : { look: slot === 'weapon' ? 'weapon' : look, material, grade, type }),
    );
  }
  return made.get(key)!;
}

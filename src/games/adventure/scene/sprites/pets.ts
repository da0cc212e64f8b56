import { altered, figure, together, type Sprite } from '../../../../glyphs/sprite.ts';
import { mirrored, stack } from '../../../../glyphs/stack.ts';
import { TILE_WIDTH } from '../tile.ts';
import { posed, type CreatureLook } from './creature-look.ts';
import { emblem, madeOf } from './materials.ts';

const PET = posed({
  body: '♥ 15 10 -1 | ► 15 9 -2 | ▀ 7 4 9 | . 15 11 -11 | ♥ 15 5 3 | ∞ 15 3 3 | • 15 8 3 | . 0 5 4 | . 0 11 -5 | . 0 4 4 | ► 15 8 1 | · 12 9 0 | • 15 11 -5 | . 0 7 -5',
  idle: ['. 7 -3 -6 | . 7 -1 -2 | . 7 -2 -4', '. 7 -3 -2 | · 7 -1 1 | · 7 -4 0'],
  perSecond: 5,
  windUp: ': 7 -1 -2 | . 7 -1 -7 | . 4 11 -1 | . 7 -1 -5 | • 4 9 1',
  inProfile: true,
});
const BARDING = stack('▬ 14 3 0 | - 6 3 4');

/** A pet in a material's colours, with its emblem over its back. At the second grade it wears armor. */
function petOf(material: string, isArmored: boolean): CreatureLook {
  const east = together(figure(isArmored ? BARDING : []), figure(emblem(material, 4, 1)));
  const west = altered(east, (layers) => mirrored(layers, TILE_WIDTH));
  const made = new Map<Sprite, Sprite>();
  return {
    sprite(pose) {
      const plain = PET(pose);
      if (!made.has(plain))
        made.set(
          plain,
          together(
            altered(plain, (layers) => madeOf(layers, material)),
            pose.facing === 'west' ? west : east,
          ),
        );
      return made.get(plain)!;
    },
  };
}

const FROM_FIRST_GRADE = ['diamond', 'fire', 'water', 'earth'];
const LEGENDARY = ['ruby', 'aether', 'void', 'rainbow'];

export const PET_LOOKS: Readonly<Record<string, CreatureLook>> = {
  pet: { sprite: PET },
  ...Object.fromEntries(FROM_FIRST_GRADE.map((material) => [`${material}-pet`, petOf(material, false)])),
  ...Object.fromEntries(
    [...FROM_FIRST_GRADE, ...LEGENDARY].map((material) => [`${material}-pet-2`, petOf(material, true)]),
  ),
};

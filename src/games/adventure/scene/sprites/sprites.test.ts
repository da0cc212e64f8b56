import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../../../core/grid.ts';
import { DrawList } from '../../../../glyphs/draw-list.ts';
import { Frame } from '../../../../glyphs/frame.ts';
import { plot } from '../../../../glyphs/plotter.ts';
import { ARMOR_SLOTS, ARMOR_TYPES, WEAPON_TYPES } from '../../../heroes/gear.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { NO_SCENERY } from '../../engine/terrain/kind.ts';
import { GALLERY } from '../../testing/gallery.ts';
import { AT_REST } from './creature-look.ts';
import { outfitted } from './heroes.ts';
import { lookSprite } from './items.ts';
import { emblem } from './materials.ts';

const BREED_LOOKS = { ...GALLERY.art.creatures, ...GALLERY.art.folk };
const MATERIALS = ['wood', 'iron', 'gold', 'diamond', 'fire', 'water', 'earth', 'ruby', 'aether', 'void', 'rainbow'];

const idsOf = (kinds) => kinds.map(({ id }) => id);
const pixelsOf = (sprite) => sprite.raster.quads.join();

/** The groups of names that come out as the same picture. */
function twins(names, pictureOf) {
  const groups = new Map();
  for (const name of names) groups.set(pictureOf(name), [...(groups.get(pictureOf(name)) ?? []), name]);
  return [...groups.values()].filter((group) => group.length > 1);
}

/** Every item, and a piece of gear in each of its types. */
const ICONS = CONTENT.items.all.flatMap(({ id, slot }) => {
  const types = slot === 'weapon' ? WEAPON_TYPES : ['head', 'body', 'legs'].includes(slot) ? ARMOR_TYPES : [undefined];
  return types.map((type) => [id, type]);
});

describe('nothing lacks a look', () => {
  test.each([
    ['breed', idsOf(CONTENT.breeds.all), BREED_LOOKS],
    ['prop', idsOf(CONTENT.props.all), GALLERY.art.props],
    ['effect', idsOf(CONTENT.effects.all), GALLERY.art.effects],
    ['ground', idsOf(CONTENT.grounds.all), GALLERY.art.grounds],
    ['scenery', idsOf(CONTENT.scenery.all.filter(({ id }) => id !== NO_SCENERY)), GALLERY.art.scenery],
  ])('every %s has one', (_kind, ids, looks) => {
    expect(ids).not.toEqual([]);
    expect(ids.filter((id) => !looks[id])).toEqual([]);
  });

  test('every item has an icon that fits a slot', () => {
    const tooLarge = ICONS.filter(([id, type]) => {
      const { width, height } = GALLERY.item(id, type).raster.bounds;
      return width > 20 || height > 20;
    });
    expect(tooLarge).toEqual([]);
  });

  test('an unknown look is named in the error', () => {
    expect(() => lookSprite({ look: 'jewel', material: 'wood' })).toThrow('The look "jewel" has no sprite in wood.');
  });

  test.each(Object.keys(GALLERY.art.effects))('the effect %s shows at every age', (kind) => {
    for (let age = 0; age < 45; age += 0.5) {
      const [list, frame] = [new DrawList(), new Frame(120, 120)];
      GALLERY.art.effects[kind](
        list,
        { kind, x: 3, y: 3, direction: 'east', range: 1, element: 'rainbow', label: 'JAB' },
        50,
        50,
        age,
      );
      plot(list, frame);
      expect(frame.pixels.some((pixel) => pixel !== 0)).toBe(true);
    }
  });
});

describe('things can be told apart', () => {
  test('items', () => {
    expect(twins(ICONS, ([id, type]) => pixelsOf(GALLERY.item(id, type)))).toEqual([]);
  });

  test('breeds', () => {
    expect(twins(Object.keys(BREED_LOOKS), (id) => pixelsOf(BREED_LOOKS[id].sprite(AT_REST)))).toEqual([]);
  });

  test('classes, in each facing and stride', () => {
    const poses = idsOf(CONTENT.classes.all).flatMap((kind) =>
      DIRECTIONS.flatMap((facing) => [0, 1, 2].map((stride) => [kind, {}, facing, stride])),
    );
    expect(twins(poses, (pose) => pixelsOf(GALLERY.hero(...pose)))).toEqual([]);
  });

  test.each(DIRECTIONS)('what a hero wears, facing %s', (facing) => {
    const outfits = [
      {},
      ...ARMOR_SLOTS.flatMap((slot) => ARMOR_TYPES.map((type) => ({ [slot]: type }))),
      ...WEAPON_TYPES.flatMap((type) => MATERIALS.map((material) => ({ weapon: { type, material } }))),
      ...MATERIALS.map((material) => ({ shield: { material } })),
    ];
    expect(twins(outfits, (outfit) => pixelsOf(outfitted('knight', outfit, facing)))).toEqual([]);
  });

  test('materials, by shape alone', () => {
    const shapeOf = (material) =>
      emblem(material, 0, 0)
        .map(({ glyph, x, y }) => `${glyph}${x},${y}`)
        .join();
    expect(twins([undefined, ...MATERIALS], shapeOf)).toEqual([]);
  });

  test.each(Object.keys(GALLERY.art.creatures))('a %s at rest and about to strike', (id) => {
    const { sprite } = GALLERY.art.creatures[id];
    expect(pixelsOf(sprite({ ...AT_REST, isWindingUp: true }))).not.toBe(pixelsOf(sprite(AT_REST)));
  });
});

test.each([
  ['fake-chest', GALLERY.art.props.chest.sprite({ isOpen: false }, 0)],
  ['fake-pot', GALLERY.art.props.pot.sprite({ isOpen: false }, 0)],
  ['fake-tree', GALLERY.art.scenery.oak.frames[0]],
  ['fake-cactus', GALLERY.art.scenery.cactus.frames[0]],
  ['fake-palm', GALLERY.art.scenery.palm.frames[0]],
  ['fake-ore', GALLERY.art.scenery['ore-rock'].frames[0]],
])('a sleeping %s looks real but for a rare blink', (id, real) => {
  const moments = Array.from({ length: 100 }, (_, tenth) => tenth / 10);
  const blinks = moments.filter(
    (time) => pixelsOf(GALLERY.art.creatures[id].sprite({ ...AT_REST, mood: 'asleep', time })) !== pixelsOf(real),
  );
  expect(blinks.length).toBeGreaterThan(0);
  expect(blinks.length).toBeLessThan(10);
});

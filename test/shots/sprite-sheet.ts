import { DIRECTIONS, type Size } from '../../src/core/grid.ts';
import { GLYPH_HEIGHT } from '../../src/glyphs/code-page.ts';
import { textWidth, type DrawList } from '../../src/glyphs/draw-list.ts';
import { BLUE, DARK_GREY, GREEN, GREY, YELLOW, type Ramp } from '../../src/glyphs/palette.ts';
import type { Sprite } from '../../src/glyphs/sprite.ts';
import { ARMOR_TYPES, WEAPON_TYPES } from '../../src/games/heroes/gear.ts';
import type { Gallery } from '../../src/games/adventure/scene/gallery.ts';
import type { Art } from '../../src/games/adventure/scene/sprites/art.ts';
import { AT_REST, type CreatureLook } from '../../src/games/adventure/scene/sprites/creature-look.ts';
import { cropSprite } from '../../src/games/adventure/scene/sprites/crops.ts';
import { ARMOR_ICONS, FLASKS, TREASURES, WROUGHT } from '../../src/games/adventure/scene/sprites/equipment.ts';
import { GHOST, outfitted } from '../../src/games/adventure/scene/sprites/heroes.ts';
import { lookSprite } from '../../src/games/adventure/scene/sprites/items.ts';
import { KEEPSAKES } from '../../src/games/adventure/scene/sprites/keepsakes.ts';
import { HERE, POINTERS } from '../../src/games/adventure/scene/sprites/marks.ts';
import { TOMBSTONE } from '../../src/games/adventure/scene/sprites/props.ts';
import { ELITE } from '../../src/games/adventure/scene/sprites/ramps.ts';
import { BOAT, BOBBER, CHARM, HANGING_SIGN } from '../../src/games/adventure/scene/sprites/status.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../src/games/adventure/scene/tile.ts';

/** Draws something whose tile has its top left at a pixel. */
type Picture = (list: DrawList, x: number, y: number) => void;
type Entry = readonly [label: string, pictures: readonly Picture[]];

interface Section {
  readonly title: string;
  readonly ground: number;
  /** The side of the square that each picture gets. */
  readonly side?: number;
  readonly entries: readonly Entry[];
}

const CLASSES = ['scout', 'knight', 'mage', 'hunter'];
const METALS = ['wood', 'iron', 'gold', 'diamond', 'fire', 'water', 'earth', 'ruby', 'aether', 'void', 'rainbow'];
const ELEMENTS = ['fire', 'water', 'earth'];

const tinted =
  (sprite: Sprite, ramp?: Ramp): Picture =>
  (list, x, y) =>
    list.sprite(sprite, x, y, ramp);
const entry = (label: string, ...sprites: Sprite[]): Entry => [label, sprites.map((sprite) => tinted(sprite))];
const layered =
  (...sprites: (Sprite | undefined)[]): Picture =>
  (list, x, y) => {
    for (const sprite of sprites) if (sprite) list.sprite(sprite, x, y);
  };

function each<T>(table: Readonly<Record<string, T>>, picturesOf: (value: T, id: string) => Picture[]): Entry[] {
  return Object.entries(table).map(([id, value]) => [id, picturesOf(value, id)]);
}

/** Asleep, facing east, a moment later facing west, winding up, and elite. */
function poses({ sprite }: CreatureLook): Picture[] {
  return [
    tinted(sprite({ ...AT_REST, mood: 'asleep' })),
    tinted(sprite({ ...AT_REST, facing: 'east' })),
    tinted(sprite({ ...AT_REST, facing: 'west', time: 0.9 })),
    tinted(sprite({ ...AT_REST, isWindingUp: true })),
    tinted(sprite(AT_REST), ELITE),
  ];
}

function heroes(): Entry[] {
  return [
    ...CLASSES.map((kind) =>
      entry(kind, ...DIRECTIONS.map((facing) => outfitted(kind, {}, facing)), outfitted(kind, {}, 'east', 1)),
    ),
    ...ARMOR_TYPES.map((type) =>
      entry(type, ...CLASSES.map((kind) => outfitted(kind, { Head: type, Body: type, Legs: type }))),
    ),
    ...WEAPON_TYPES.map((type) =>
      entry(type, ...DIRECTIONS.map((facing) => outfitted('scout', { weapon: { type, material: 'iron' } }, facing))),
    ),
    ...METALS.map((material) =>
      entry(material, outfitted('knight', { weapon: { type: 'Sword', material }, shield: { material } })),
    ),
    entry('death', GHOST, TOMBSTONE),
  ];
}

function icons(recipes: Art['items']): Entry[] {
  return Object.keys(recipes).map((look) => entry(look, lookSprite({ look }, recipes)));
}

function gear({ art }: Gallery): Entry[] {
  return [
    ...icons(KEEPSAKES),
    ...each(FLASKS, (_, look) => [1, 2].map((grade) => tinted(lookSprite({ look, grade })))),
    ...each(TREASURES, (kinds, look) => Object.keys(kinds).map((material) => tinted(lookSprite({ look, material })))),
    ...each(ARMOR_ICONS, (_, look) => ARMOR_TYPES.map((type) => tinted(lookSprite({ look, type })))),
    entry('bombs', ...ELEMENTS.map((material) => lookSprite({ look: 'bomb', material }, art.items))),
    ...WEAPON_TYPES.map((type) =>
      entry(type, ...METALS.map((material) => lookSprite({ look: 'weapon', material, type }))),
    ),
    ...Object.keys(WROUGHT).map((look) =>
      entry(look, lookSprite({ look, grade: 2 }), ...METALS.map((material) => lookSprite({ look, material }))),
    ),
  ];
}

function land({ scenery = {}, props = {} }: Partial<Art>): Entry[] {
  return [
    ...each(scenery, ({ frames, flames }) => [layered(frames[0], flames?.[0])]),
    ...each(props, ({ sprite }) =>
      [...new Set([sprite({ isOpen: false }, 0), sprite({ isOpen: true }, 0.4)])].map((state) => tinted(state)),
    ),
  ];
}

function grounds(looks: Art['grounds']): Entry[] {
  return each(looks, ({ colour, pattern, details }) => [
    (list, x, y) => {
      list.fill(x, y, TILE_WIDTH, TILE_HEIGHT, colour);
      layered(pattern, details?.[0])(list, x, y);
    },
  ]);
}

function marks(): Entry[] {
  const hero = outfitted('scout', {});
  const centred =
    (sprite: Sprite): Picture =>
    (list, x, y) =>
      list.sprite(sprite, x + 9, y + 6);
  return [
    ...(['berry', 'flower', 'spike'] as const).map((crop) =>
      entry(crop, ...([0, 1, 2, 3] as const).map((stage) => cropSprite(crop, stage))),
    ),
    ['boat', [layered(hero, BOAT)]],
    entry('bobber', ...BOBBER),
    ['charm', [centred(CHARM)]],
    ['sign', [layered(HANGING_SIGN, lookSprite({ look: 'weapon', material: 'iron' }))]],
    entry('here', HERE),
    ['pointers', POINTERS.map(centred)],
  ];
}

/** Each effect young and plain, then older and of water. */
function effects(looks: Art['effects']): Entry[] {
  return each(looks, (look, kind) =>
    [{ age: 3 }, { age: 5, element: 'water' }].map((moment) => (list, x, y) => {
      look(list, { id: 0, kind, x: 0, y: 0, side: 'wild', direction: 'east', range: 1, ...moment }, x, y, moment.age);
    }),
  );
}

const WIDTH = 1280;
const GAP = 8;

function heroSections(gallery: Gallery): Section[] {
  return [
    { title: 'Heroes', ground: GREEN, side: 34, entries: heroes() },
    { title: 'Gear', ground: DARK_GREY, side: 24, entries: gear(gallery) },
    { title: 'Crops and marks', ground: BLUE, side: 34, entries: marks() },
  ];
}

function chapterSections(art: Partial<Art>): Section[] {
  const hero = outfitted('scout', {});
  const states = each(art.conditions ?? {}, (frames) => frames.map((frame) => layered(hero, frame)));
  return [
    {
      title: 'Folk',
      ground: GREEN,
      side: 34,
      entries: each(art.folk ?? {}, ({ sprite }) => [tinted(sprite(AT_REST))]),
    },
    { title: 'Creatures', ground: GREEN, entries: each(art.creatures ?? {}, poses) },
    { title: 'Scenery and props', ground: GREEN, entries: land(art) },
    { title: 'Ground', ground: DARK_GREY, entries: grounds(art.grounds ?? {}) },
    { title: 'Items', ground: DARK_GREY, side: 24, entries: icons(art.items ?? {}) },
    { title: 'Conditions', ground: BLUE, side: 34, entries: states },
    { title: 'Effects', ground: GREEN, side: 72, entries: effects(art.effects ?? {}) },
  ].filter(({ entries }) => entries.length > 0);
}

/** Every sprite of a chapter's art with its name or, without any, the heroes and their gear. Returns the size of the picture. */
export function drawSheet(list: DrawList, gallery: Gallery, art?: Partial<Art>): Size {
  const sections = art ? chapterSections(art) : heroSections(gallery);
  return { width: WIDTH, height: sections.reduce((top, section) => drawSection(list, section, top), GAP) };
}

/** Returns the top of what follows. */
function drawSection(list: DrawList, { title, ground, side = 30, entries }: Section, top: number): number {
  const rowHeight = side + GLYPH_HEIGHT + 4;
  list.text(title, GAP, top, YELLOW);
  let [x, y] = [GAP, top + GLYPH_HEIGHT + 2];
  for (const [label, pictures] of entries) {
    const width = Math.max(textWidth(label), pictures.length * side);
    if (x + width > WIDTH - GAP) [x, y] = [GAP, y + rowHeight];
    list.fill(x, y, width, side, ground);
    list.clip(x, y, width, side);
    const left = x + ((width - pictures.length * side + side - TILE_WIDTH) >> 1);
    // Figures rise above their tile, so it lies a little low.
    const row = y + ((side - TILE_HEIGHT) >> 1) + (side < 30 ? 0 : 4);
    pictures.forEach((picture, index) => picture(list, left + index * side, row));
    list.unclip();
    list.text(label, x, y + side, GREY);
    x += width + GAP;
  }
  return y + rowHeight + GAP;
}

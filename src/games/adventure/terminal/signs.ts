// Two characters for everything on a tile. What has no sign of its own here gets one from its content and its sprite.
import type { Direction } from '../../../core/grid.ts';
import { capital } from '../../../core/words.ts';
import { isGlyph } from '../../../glyphs/font.ts';
import { BLACK, DARK_GREY, GREEN, GREY, LIGHT_CYAN, LIGHT_RED, WHITE, YELLOW, swap } from '../../../glyphs/palette.ts';
import { QUAD_SIZE, type Sprite } from '../../../glyphs/sprite.ts';
import { glyphOf, isExposed } from '../engine/creatures/lettered.ts';
import type { Ground, Scenery } from '../engine/terrain/kind.ts';
import type { ActorView, DropView, EffectView, PropView } from '../engine/view/view.ts';
import type { Gallery } from '../scene/gallery.ts';
import { AT_REST } from '../scene/sprites/creature-look.ts';
import { isLettered } from '../text/narration.ts';

export interface Sign {
  readonly text: string;
  readonly colour: number;
  readonly background?: number;
}

export const FACING: Readonly<Record<Direction, string>> = { north: '↑', east: '→', south: '↓', west: '←' };

/** Dark colours are hard to read as letters on black. */
const BRIGHT = swap({ 0: GREY, 1: 9, 2: 10, 3: 11, 4: 12, 5: 13, 8: GREY });
const LEGIBLE = swap({ 0: DARK_GREY, 1: 9 });

const OPEN_GROUND = ['. ', ' ·', '  ', ' .', '  '];

const colours = new WeakMap<Sprite, number>();

/** The colour that covers most of a sprite. */
function colourOf(sprite: Sprite): number {
  if (!colours.has(sprite)) {
    const areas = new Array<number>(16).fill(0);
    const { quads } = sprite.raster;
    for (let at = 2; at < quads.length; at += QUAD_SIZE)
      for (let four = quads[at]!; four > 0; four >>= 8) areas[four & 255]!++;
    areas[BLACK] = 0;
    colours.set(sprite, areas.indexOf(Math.max(...areas)));
  }
  return colours.get(sprite)!;
}

/** Open ground is mostly blank, so that what stands on it stands out. A tile takes one of these by its place. */
function groundSigns(gallery: Gallery, { id, sign, footing, flow, indoors, stains }: Ground): Sign[] {
  const { colour, isLiquid, isShady, details, pattern } = gallery.art.grounds[id]!;
  const glyph = isGlyph(sign) ? sign : '░';
  if (flow) return [{ text: `${FACING[flow]} `, colour: WHITE, background: colour }];
  if ((footing === 'none' || footing === 'gulf') && !isLiquid) return [{ text: '  ', colour: GREY }];
  if (isLiquid) {
    const ripple = BRIGHT[colour] === colour ? YELLOW : BRIGHT[colour]!;
    const texts = gallery.groundSigns[id] ?? (footing === 'water' ? ['~ ', ' ~'] : ['≈≈']);
    return texts.map((text) => ({ text, colour: footing === 'deep' ? BLACK : ripple, background: colour }));
  }
  const plain = pattern && !details ? glyph + glyph : `${glyph} `;
  const texts = gallery.groundSigns[id] ?? (indoors ? ['· '] : stains ? OPEN_GROUND : [plain]);
  return texts.map((text) => ({ text, colour: isShady ? GREEN : LEGIBLE[colour]! }));
}

function scenerySign(gallery: Gallery, { id, name, sign, solid, opaque }: Scenery): Sign | undefined {
  const look = gallery.art.scenery[id];
  const sprite = look?.flames?.[0] ?? look?.frames[0] ?? look?.joined?.(0);
  if (!sprite) return undefined;
  // Many kinds have no glyph of their own, so a letter tells them apart.
  const plain = isGlyph(sign) ? `${sign} ` : solid ? `■${name.split(' ').at(-1)!.charAt(0).toLowerCase()}` : '* ';
  const text = gallery.signs[id] ?? (solid && opaque ? '▓▓' : solid && look!.joined ? '▒▒' : plain);
  return { text, colour: LEGIBLE[colourOf(sprite)]! };
}

const terrainSigns = new WeakMap<Gallery, { grounds: Sign[][]; scenery: (Sign | undefined)[] }>();

/** By terrain code. */
export function signsOfTerrain(gallery: Gallery): { grounds: Sign[][]; scenery: (Sign | undefined)[] } {
  const { grounds, scenery } = gallery.content;
  if (!terrainSigns.has(gallery))
    terrainSigns.set(gallery, {
      grounds: grounds.all.map((kind) => groundSigns(gallery, kind)),
      scenery: scenery.all.map((kind) => scenerySign(gallery, kind)),
    });
  return terrainSigns.get(gallery)!;
}

export function propSign(gallery: Gallery, prop: PropView): Sign {
  const { kind, isOpen, isSolid, lock, crop, isAsleep } = prop;
  if (crop) return { text: ['. ', ', ', 'τ ', '♠•'][crop.growth] ?? '♠•', colour: GREEN };
  if (prop.goods) return { ...dropSign(gallery, { ...prop, ...prop.goods }), background: DARK_GREY };
  const { name, holds } = gallery.content.props.get(kind);
  const colour = isAsleep ? DARK_GREY : BRIGHT[colourOf(gallery.art.props[kind]!.sprite(prop, 0))]!;
  const shut =
    gallery.signs[kind] ??
    (holds === 'places' ? gallery.signs.portal! : name.endsWith('chest') ? gallery.signs.chest! : `${name.charAt(0)}│`);
  if (isOpen) return { text: isSolid ? `${shut.charAt(0)}/` : '/ ', colour: kind === 'chest' ? DARK_GREY : colour };
  return { text: lock === undefined ? shut : `${shut.charAt(0)}¶`, colour };
}

export function dropSign(gallery: Gallery, { item, type }: DropView): Sign {
  const { slot, restores, name } = gallery.content.items.get(item);
  const glyph = slot === 'weapon' ? '/' : slot ? '¥' : restores ? '%' : '•';
  return {
    text: gallery.signs[item] ?? (item.startsWith('relic-') ? `§${name.charAt(0)}` : `${glyph} `),
    colour: BRIGHT[colourOf(gallery.item(item, type))]!,
  };
}

export function effectSign({ kind, direction, side, label }: EffectView): Sign {
  if (label && side === 'heroes') return { text: label.slice(0, 2).toLowerCase(), colour: LIGHT_CYAN };
  const colour = side === 'heroes' ? LIGHT_CYAN : LIGHT_RED;
  const isFlying = /arrow|beam|ray|knife|spark|bolt/.test(kind);
  return { text: isFlying ? (direction === 'east' || direction === 'west' ? '──' : '│ ') : '☼ ', colour };
}

/** A creature is the first two letters of its name, in capitals if it is an elite. */
export function actorSign(gallery: Gallery, actor: ActorView): Sign {
  const { role, kind, side, elite, facing, deadFor, mark, guise, isSailing } = actor;
  if (role === 'hero')
    return deadFor === undefined
      ? { text: (isSailing ? 'Ü' : '@') + FACING[facing], colour: WHITE }
      : { text: '☺ ', colour: GREY };
  const colour = elite ? YELLOW : BRIGHT[colourOf(gallery.breeds[kind]!.sprite({ ...AT_REST, guise }))]!;
  if (actor.disguise) return { text: gallery.signs[actor.disguise] ?? '? ', colour };
  if (isLettered(actor)) return { text: glyphOf(actor) + (isExposed(actor) ? '!' : ' '), colour };
  if (side === 'folk')
    return { text: `☻${mark === 'quest' ? '!' : mark === 'shop' ? '$' : ' '}`, colour: mark ? YELLOW : colour };
  const letters = gallery.content.breeds.get(kind).name.split(' ').at(-1)!.slice(0, 2).padEnd(2);
  return { text: elite ? letters.toUpperCase() : capital(letters.toLowerCase()), colour };
}

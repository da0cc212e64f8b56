// Two characters for everything on a tile. What has no sign of its own here gets one from its content and its sprite.
import { CONTENT } from '../chapters/index.ts';
import { glyphOf, isExposed } from '../chapters/letters/letter.ts';
import { GROUNDS, SCENERY, type Ground, type Scenery } from '../engine/terrain/kinds.ts';
import type { ActorView, DropView, EffectView, PropView } from '../engine/view/view.ts';
import type { Direction } from '../../../core/grid.ts';
import { isGlyph } from '../../../glyphs/font.ts';
import { BLACK, DARK_GREY, GREEN, GREY, LIGHT_CYAN, LIGHT_RED, WHITE, YELLOW, swap } from '../../../glyphs/palette.ts';
import { OUTLINE, type Sprite } from '../../../glyphs/sprite.ts';
import { BREED_LOOKS, isDisguised } from '../scene/draw-actors.ts';
import { AT_REST } from '../scene/sprites/creature-look.ts';
import { isLettered } from '../text/narration.ts';
import { ART } from '../chapters/art.ts';
import { itemSprite } from '../scene/sprites/items.ts';
import { capital } from '../chapters/base/items/kinds.ts';

export interface Sign {
  readonly text: string;
  readonly colour: number;
  readonly background?: number;
}

export const FACING: Readonly<Record<Direction, string>> = { north: '↑', east: '→', south: '↓', west: '←' };

/** Dark colours are hard to read as letters on black. */
const BRIGHT = swap({ 0: GREY, 1: 9, 2: 10, 3: 11, 4: 12, 5: 13, 8: GREY });
const LEGIBLE = swap({ 0: DARK_GREY, 1: 9 });

const SIGNS: Readonly<Record<string, string>> = {
  // Scenery.
  pine: '▲ ',
  oak: '♣ ',
  'apple-tree': '♣•',
  'plum-tree': '♣•',
  'bare-tree': '♣ ',
  bush: '♠•',
  'bare-bush': '♠ ',
  rock: '▄▄',
  'ore-rock': '▄♦',
  ore: '▄♦',
  tree: '♣ ',
  cactus: '‼ ',
  palm: '¥ ',
  doorway: '  ',
  fence: '┼─',
  // Props and loot.
  chest: '[]',
  pot: 'Ö ',
  door: '▐▌',
  wicket: '▐▌',
  'room-door': '▐▌',
  'cracked-wall': '▓%',
  'slot-machine': '77',
  stairs: '>>',
  halo: '()',
  portal: '{}',
  sign: '╥?',
  bubbles: '°o',
  tomb: '† ',
  coin: '$ ',
  heart: '♥ ',
  mana: '♦ ',
  xp: '☼ ',
};

/** Whatever can be stood on must differ from a gulf by more than its colour. */
const GROUND_TEXTS: Readonly<Record<string, readonly string[]>> = {
  path: ['░░'],
  quicksand: ['∞∞'],
  'false-water': ['~ ', ' ~'],
  cloud: ['░ '],
  marble: ['░░'],
  skyway: ['=='],
  'firm-grid': ['░░'],
  'cracked-grid': ['::'],
  'dark-water': ['~ ', ' ~'],
};

const OPEN_GROUND = ['. ', ' ·', '  ', ' .', '  '];

const colours = new WeakMap<Sprite, number>();

/** The colour that covers most of a sprite. */
function colourOf(sprite: Sprite): number {
  if (!colours.has(sprite)) {
    const areas = new Array<number>(OUTLINE + 1).fill(0);
    const { runs } = sprite.raster;
    for (let at = 0; at < runs.length; at += 4) areas[runs[at + 3]!]! += runs[at + 2]!;
    areas[BLACK] = areas[OUTLINE] = 0;
    colours.set(sprite, areas.indexOf(Math.max(...areas)));
  }
  return colours.get(sprite)!;
}

/** Open ground is mostly blank, so that what stands on it stands out. A tile takes one of these by its place. */
function groundSigns({ id, sign, footing, flow, indoors, stains }: Ground): Sign[] {
  const { colour, isLiquid, details, pattern } = ART.grounds[id]!;
  const glyph = isGlyph(sign) ? sign : '░';
  if (flow) return [{ text: `${FACING[flow]} `, colour: WHITE, background: colour }];
  if ((footing === 'none' || footing === 'gulf') && !isLiquid) return [{ text: '  ', colour: GREY }];
  if (isLiquid) {
    const ripple = BRIGHT[colour] === colour ? YELLOW : BRIGHT[colour]!;
    const texts = GROUND_TEXTS[id] ?? (footing === 'water' ? ['~ ', ' ~'] : ['≈≈']);
    return texts.map((text) => ({ text, colour: footing === 'deep' ? BLACK : ripple, background: colour }));
  }
  const plain = pattern && !details ? glyph + glyph : `${glyph} `;
  const texts = GROUND_TEXTS[id] ?? (indoors ? ['· '] : stains ? OPEN_GROUND : [plain]);
  return texts.map((text) => ({ text, colour: colour === BLACK && id === 'woods' ? GREEN : LEGIBLE[colour]! }));
}

function scenerySign({ id, sign, solid, opaque }: Scenery): Sign | undefined {
  const look = ART.scenery[id];
  const sprite = look?.flames?.[0] ?? look?.frames[0] ?? look?.joined?.(0);
  if (!sprite) return undefined;
  const glyph = isGlyph(sign) ? sign : solid ? '■' : '*';
  const text = SIGNS[id] ?? (solid && opaque ? '▓▓' : solid && look!.joined ? '▒▒' : `${glyph} `);
  return { text, colour: LEGIBLE[colourOf(sprite)]! };
}

export const GROUND_SIGNS = GROUNDS.map(groundSigns);
export const SCENERY_SIGNS = SCENERY.map(scenerySign);

export function propSign(prop: PropView): Sign {
  const { kind, isOpen, isSolid, lock, crop, isAsleep } = prop;
  if (crop) return { text: ['. ', ', ', 'τ ', '♠•'][crop.growth] ?? '♠•', colour: GREEN };
  if (prop.goods) return { ...dropSign({ ...prop, ...prop.goods }), background: DARK_GREY };
  const { name, holds } = CONTENT.props.get(kind);
  const colour = isAsleep ? DARK_GREY : BRIGHT[colourOf(ART.props[kind]!.sprite(prop, 0))]!;
  const shut =
    SIGNS[kind] ?? (holds === 'places' ? SIGNS.portal! : name.endsWith('chest') ? SIGNS.chest! : `${name.charAt(0)}│`);
  if (isOpen) return { text: isSolid ? `${shut.charAt(0)}/` : '/ ', colour: kind === 'chest' ? DARK_GREY : colour };
  return { text: lock === undefined ? shut : `${shut.charAt(0)}¶`, colour };
}

export function dropSign({ item, type }: DropView): Sign {
  const { slot, restores, name } = CONTENT.items.get(item);
  const glyph = slot === 'weapon' ? '/' : slot ? '¥' : restores ? '%' : '•';
  return {
    text: SIGNS[item] ?? (item.startsWith('relic-') ? `§${name.charAt(0)}` : `${glyph} `),
    colour: BRIGHT[colourOf(itemSprite(item, type))]!,
  };
}

export function effectSign({ kind, direction, side }: EffectView): Sign {
  const colour = side === 'heroes' ? LIGHT_CYAN : LIGHT_RED;
  const isFlying = /arrow|beam|ray|knife|spark|bolt/.test(kind);
  return { text: isFlying ? (direction === 'east' || direction === 'west' ? '──' : '│ ') : '☼ ', colour };
}

/** A creature is the first two letters of its name, in capitals if it is an elite. */
export function actorSign(actor: ActorView): Sign {
  const { role, kind, side, elite, facing, deadFor, mark, guise, isSailing } = actor;
  if (role === 'hero')
    return deadFor === undefined
      ? { text: (isSailing ? 'Ü' : '@') + FACING[facing], colour: WHITE }
      : { text: '☺ ', colour: GREY };
  const colour = elite ? YELLOW : BRIGHT[colourOf(BREED_LOOKS[kind]!.sprite({ ...AT_REST, guise }))]!;
  if (isDisguised(actor)) return { text: SIGNS[CONTENT.breeds.get(kind).disguise!] ?? '? ', colour };
  if (isLettered(actor)) return { text: glyphOf(actor) + (isExposed(actor) ? '!' : ' '), colour };
  if (side === 'folk')
    return { text: `☻${mark === 'quest' ? '!' : mark === 'shop' ? '$' : ' '}`, colour: mark ? YELLOW : colour };
  const letters = CONTENT.breeds.get(kind).name.split(' ').at(-1)!.slice(0, 2).padEnd(2);
  return { text: elite ? letters.toUpperCase() : capital(letters.toLowerCase()), colour };
}

import { BLUE, BROWN, DARK_GREY, GREEN } from '../../../../glyphs/palette.ts';
import { figure, type Sprite } from '../../../../glyphs/sprite.ts';
import type { CodexEntry } from '../../../../kit/codex/entry.ts';
import { breathing, still, type Illustration } from '../../../../kit/codex/illustration.ts';
import { CONDITION_RAMPS, LIKE } from '../../scene/draw-actors.ts';
import type { Gallery } from '../../scene/gallery.ts';
import { AT_REST, type CreatureLook } from '../../scene/sprites/creature-look.ts';
import { GHOST, outfitted, type Outfit } from '../../scene/sprites/heroes.ts';
import { lookSprite } from '../../scene/sprites/items.ts';
import { RIPPLES } from '../../scene/sprites/marks.ts';
import { BOAT } from '../../scene/sprites/status.ts';
import { frameOf } from '../../scene/tile.ts';
import { vignetteOf } from '../../scene/vignette.ts';
import { DELVE_CONTENT } from '../delve/content.ts';

const SCOUT = outfitted('scout', {});
const QUEST_MARK = figure('! 14 0 0 | ! 14 1 0');

/** The marks of conditions that the world shows in some other way. */
const MARKS: Readonly<Record<string, readonly Sprite[] | undefined>> = {
  swimming: RIPPLES,
  skimming: [BOAT],
  racing: [BOAT],
  noisy: [figure('! 12 -6 -6 | ! 14 16 -2'), figure('! 14 -6 -2 | ! 12 16 -6')],
};
const LOOKS_LIKE: Readonly<Record<string, string>> = { ...LIKE, icebound: 'frozen', invisible: 'cloaked' };

/** A trait is shown by a piece of gear, and a mark of what it does. */
const TRAITS: Readonly<Record<string, readonly [item: string, mark: string]>> = {
  'trait-deadly': ['iron-weapon', '‼ 14'],
  'trait-leeching': ['iron-weapon', '♥ 12'],
  'trait-thorny': ['iron-shield', '☼ 10'],
  'trait-numbing': ['iron-weapon', '* 11'],
  'trait-eager': ['iron-weapon', '» 14'],
};

function walking(kind: string, outfit: Outfit): Illustration {
  const frames = ([0, 1, 0, 2] as const).map((stride) => outfitted(kind, outfit, 'south', stride));
  return { ground: GREEN, parts: (time) => [{ sprite: frameOf(frames, time, 5) }] };
}

function classPicture(gallery: Gallery, id: string): Illustration {
  if (!gallery.content.classes.has(id)) return walking('scout', { tribe: id.replace('-tribe', '') });
  return walking(id, { weapon: { type: gallery.content.classes.get(id).weapon, material: 'iron' } });
}

function alive(look: CreatureLook | undefined, ground = GREEN): Illustration | undefined {
  const lift = (time: number): number =>
    look?.isFixed ? 0 : look?.floats ? Math.round(1.4 * Math.sin(4 * time)) : Number(time % 1.6 > 0.8);
  return look && { ground, parts: (time) => [{ sprite: look.sprite({ ...AT_REST, time }), y: -lift(time) }] };
}

function bossPicture(gallery: Gallery, id: string): Illustration | undefined {
  const body = gallery.content.bosses.has(id) ? gallery.content.bosses.get(id).cast?.[0] : undefined;
  return vignetteOf(gallery, id) ?? alive(body ? gallery.breeds[body] : gallery.art.creatures[id], DARK_GREY);
}

function itemPicture(gallery: Gallery, id: string): Illustration | undefined {
  if (gallery.content.items.has(id)) return still(DARK_GREY, { sprite: gallery.item(id) });
  const [item, mark] = TRAITS[id] ?? [];
  return item ? still(DARK_GREY, { sprite: gallery.item(item) }, { sprite: figure(`${mark} 9 3`) }) : undefined;
}

/** A hero who has the condition. */
function conditionPicture(gallery: Gallery, id: string): Illustration | undefined {
  const like = LOOKS_LIKE[id] ?? id;
  const [frames, ramp] = [MARKS[id] ?? gallery.art.conditions[like], CONDITION_RAMPS[like]];
  const hero = { sprite: SCOUT, ramp };
  if (!frames) return ramp && breathing(BLUE, hero);
  return { ground: BLUE, parts: (time) => [hero, { sprite: frameOf(frames, time, 6) }] };
}

/** Whoever gives it, or else where it happens. */
function questPicture(gallery: Gallery, id: string): Illustration | undefined {
  const { giver, place } = gallery.content.quests.get(id);
  const picture = giver && alive(gallery.breeds[giver]);
  if (!picture) return vignetteOf(gallery, place);
  return { ...picture, parts: (time) => [...picture.parts(time), { sprite: QUEST_MARK, x: 18, y: -6 }] };
}

export function adventurePicture(gallery: Gallery, { kind, id }: CodexEntry): Illustration | undefined {
  switch (kind) {
    case 'class':
      return classPicture(gallery, id);
    case 'creature':
    case 'villager':
      return id === 'ghost' ? breathing(GREEN, { sprite: GHOST }) : alive(gallery.breeds[id]);
    case 'boss':
      return bossPicture(gallery, id);
    case 'word':
      return still(BLUE, { sprite: gallery.spelling!.emblemOf(id.toUpperCase()) });
    case 'recipe':
      return still(BROWN, { sprite: gallery.item(gallery.content.recipes.get(id).makes.item) });
    case 'quest':
      return questPicture(gallery, id);
    case 'place':
      return vignetteOf(gallery, id);
    case 'condition':
      return conditionPicture(gallery, id);
    default:
      return itemPicture(gallery, id);
  }
}

export function delvePicture(gallery: Gallery, { kind, id }: CodexEntry): Illustration | undefined {
  if (kind === 'condition') return conditionPicture(gallery, id);
  const { look = id, material, grade } = DELVE_CONTENT.items.get(id);
  return still(DARK_GREY, { sprite: lookSprite({ look, material, grade }, gallery.art.items) });
}

import { CONTENT } from '../../../adventure/content/content.ts';
import { UNCHANGED } from '../../../glyphs/palette.ts';
import { figure, type Sprite } from '../../../glyphs/sprite.ts';
import { recoloured, shifted, stack, type Stack } from '../../../glyphs/stack.ts';
import type { WeaponType } from '../../../heroes/gear.ts';
import { HELD } from './gear.ts';
import { MATERIALS } from './ramps.ts';

const KEY = 'o 15 1 -1 | ─ 15 7 0 | ─ 7 7 1 | " 15 9 7';

/** By item id. What has a material or an armor type is drawn in white and grey, and takes its colours. */
const RECIPES: Readonly<Record<string, string>> = {
  coin: '♥ 6 8 1 | ♥ 14 3 1 | D 6 7 2 | O 14 4 1 | D 14 7 0 | ~ 15 5 2 | ( 6 6 1 | ↑ 14 7 0',
  xp: '▲ 10 5 -3 | ▼ 10 5 4 | ◄ 10 2 1 | ► 10 8 1 | • 15 5 0',
  heart: '♥ 12 3 -2 | ♥ 12 8 -2 | ♥ 12 4 0 | ♥ 12 7 0 | ♥ 4 6 2 | ♥ 12 5 1 | ∙ 15 1 -3',
  mana: '▲ 11 5 -3 | ♥ 9 3 2 | ♥ 9 7 2 | o 9 5 2 | ▬ 9 5 2 | ♦ 11 4 0 | ♦ 9 6 2 | ∙ 15 3 -1',
  stick: '/ 6 3 2 | / 6 4 2 | / 6 8 -3 | ` 6 4 4 | • 10 2 -5',
  apple: "♥ 12 4 0 | ♥ 12 7 0 | ▬ 12 4 -1 | ▬ 12 7 -1 | ▬ 4 6 1 | ▬ 12 5 0 | ' 10 7 0 | · 15 3 -2",
  plum: "☻ 5 5 2 | ■ 5 5 2 | ■ 5 6 2 | ( 13 3 2 | ' 10 7 0 | · 15 4 -2",
  gold: '∙ 7 -1 3 | ▀ 15 6 5 | ² 15 4 5 | ▬ 7 3 0 | \' 7 12 5 | " 8 9 7 | ▬ 7 7 0 | ∙ 8 10 1',
  compass: '☻ 6 3 1 | ☻ 6 7 1 | ☻ 14 5 -1 | ☻ 14 5 2 | ■ 15 4 0 | ■ 15 7 0 | ▬ 15 5 1 | ▲ 12 5 -2 | ∙ 1 5 2 | · 1 5 3',
  'wood-key': KEY,
  'iron-key': KEY,
  'head-armor':
    '☻ 15 3 1 | ☻ 15 7 1 | ☻ 15 5 -1 | ■ 15 3 0 | ■ 15 8 0 | ■ 7 10 1 | - 0 4 0 | - 0 7 0 | - 0 4 1 | - 0 7 1 | ! 0 5 5 | ∙ 14 5 -5',
  'body-armor': '▬ 15 1 -5 | ▬ 15 10 -5 | ▄ 15 4 -2 | ▄ 15 5 -2 | • 0 5 -4 | ≈ 7 5 1 | - 6 4 5 | - 6 7 5 | · 14 5 4',
  'legs-armor':
    '■ 15 2 -2 | ■ 15 9 -2 | ■ 15 2 2 | ■ 15 9 2 | ▬ 15 1 2 | ▬ 15 10 2 | - 7 1 6 | - 7 10 6 | · 14 2 -5 | · 14 9 -5',
  wave: '☻ 9 1 1 | ☻ 9 9 1 | ☻ 9 5 -2 | ☻ 9 5 4 | ( 11 -1 1 | ) 11 11 1 | ■ 1 3 0 | ■ 1 8 0 | ○ 11 5 0 | • 15 5 0',
};

function layersOf(id: string, type?: string): Stack | undefined {
  const { slot, material } = CONTENT.items.get(id);
  // A held weapon's last layer is the hand.
  const layers =
    slot === 'weapon'
      ? shifted(HELD[(type ?? 'Sword') as WeaponType].slice(0, -1), -8, 2)
      : RECIPES[id] && stack(RECIPES[id]);
  return layers ? recoloured(layers, MATERIALS[material ?? type ?? ''] ?? UNCHANGED) : undefined;
}

const made = new Map<string, Sprite>();

/** `type` is that of a weapon or a piece of armor. */
export function itemSprite(id: string, type?: string): Sprite {
  const key = `${id} ${type ?? ''}`;
  if (!made.has(key)) {
    const layers = layersOf(id, type);
    if (!layers) throw new Error(`The item "${id}" has no sprite.`);
    made.set(key, figure(layers));
  }
  return made.get(key)!;
}

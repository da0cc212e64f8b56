import type { Direction } from '../../../core/grid.ts';
import { UNCHANGED, swap } from '../../../glyphs/palette.ts';
import { altered, drawing, figure, flat, type Sprite } from '../../../glyphs/sprite.ts';
import { mirrored, shifted, stack } from '../../../glyphs/stack.ts';
import type { Item } from '../rules/items.ts';
import type { Look } from './figures.ts';

const SHRUB =
  stack(`♣ 2 0 0 | ♣ 2 9 0 | ♣ 2 4 -3 | ▬ 2 1 0 | ▬ 2 9 0 | ▬ 2 5 -2 | • 10 0 -3 | • 10 4 -6 | • 10 8 -2 | · 12 2 0 |
  · 12 9 1 | · 12 6 -4`);

export const BUSH = figure(shifted(SHRUB, 7, -4), SHRUB, shifted(SHRUB, 14, 0));
export const CAVE =
  figure(`▲ 7 0 7 | ▲ 7 3 2 | ▲ 7 18 2 | ▄ 7 4 2 | ▄ 7 15 2 | ▲ 7 6 -3 | ▲ 7 15 -3 | ▀ 7 7 4 | ▀ 7 12 4 | ▬ 7 10 -8 |
  ▬ 7 11 -8 | - 15 10 -7 | / 15 3 0 | ▲ 8 21 7 | · 8 15 -3 | · 8 1 6 | ▄ 0 9 2 | ▄ 0 10 2 | ▬ 0 10 -1 |
  ▬ 0 11 -1`);
export const KOULOU =
  figure(`▲ 6 0 2 | ▲ 6 17 2 | ▲ 6 13 -2 | ▄ 6 4 -3 | ▄ 6 11 -3 | ▄ 6 8 -6 | ▬ 14 8 -8 | / 14 2 -3 | - 4 5 1 |
  - 4 13 4`);
export const PALISADE =
  figure(`■ 6 -1 0 | ■ 6 5 0 | ■ 6 11 0 | ■ 6 17 0 | ■ 6 23 0 | ■ 6 -1 7 | ■ 6 5 7 | ■ 6 11 7 | ■ 6 17 7 | ■ 6 23 7 |
  ■ 6 -1 10 | ■ 6 5 10 | ■ 6 11 10 | ■ 6 17 10 | ■ 6 23 10 | • 14 -2 -5 | • 14 4 -5 | • 14 10 -5 | • 14 16 -5 |
  • 14 22 -5 | • 14 -1 -5 | • 14 5 -5 | • 14 11 -5 | • 14 17 -5 | • 14 23 -5 | ▬ 7 -1 1 | ▬ 7 5 1 | ▬ 7 11 1 |
  ▬ 7 17 1 | ▬ 7 23 1 | · 0 -1 2 | · 0 5 2 | · 0 11 2 | · 0 17 2 | · 0 23 2`);
export const BLUE_CRYSTAL = figure(
  `▬ 8 0 8 | ▬ 8 3 8 | ▼ 3 1 4 | ▼ 3 2 4 | ▲ 11 1 -4 | ▲ 11 2 -4 | ▬ 11 1 -2 | ▬ 11 2 -2 | ' 15 2 2`,
);
export const RED_CRYSTAL = figure(
  `▬ 8 0 8 | ▬ 8 3 8 | ▼ 4 1 4 | ▼ 4 2 4 | ▲ 12 1 -4 | ▲ 12 2 -4 | ▬ 12 1 -2 | ▬ 12 2 -2 | ' 15 2 2`,
);
export const STALL =
  figure(`│ 6 -2 4 | │ 6 14 4 | ▬ 6 1 7 | ▬ 6 6 7 | ▬ 6 11 7 | ▬ 12 0 -6 | ▬ 15 4 -6 | ▬ 12 8 -6 | ▬ 15 12 -6 |
  • 12 14 -4 | • 14 2 5 | • 10 9 5`);
export const PINE =
  figure(`■ 6 5 5 | ▲ 2 1 2 | ▲ 2 9 2 | ▀ 2 4 6 | ▲ 2 2 -3 | ▲ 2 8 -3 | ▲ 10 1 1 | ▲ 2 3 2 | ▲ 10 3 -4 | ■ 2 5 -3 |
  ▲ 10 5 -9 | ▲ 2 7 -7 | ~ 0 7 6 | ~ 0 7 1`);
export const BONE = figure(`/ 15 2 -3 | / 15 3 -2 | • 15 5 -6 | • 15 -2 1`);
export const TUFT = flat('" 2 0 0');
export const TORCH = [figure(`│ 6 0 7 | ♦ 12 0 -2 | ∙ 14 0 -1`), figure(`│ 6 0 7 | ♦ 12 0 -3 | • 14 0 -1`)] as const;

export const BEACON = drawing('box 8 0 -2 14 3 | box 7 0 -8 4 10 | bowl 14 0 -14 16 6 | box 6 0 -18 10 2 | ! 15 0 -24');
export const BURROW = drawing('dome 6 0 -4 22 8 | oval 0 0 -4 12 5 | both ∙ 12 2 -4');

/** What a hero or monster is under, shown beside it. */
export const BADGES = {
  burning: drawing('peak 12 0 -5 7 9 | peak 14 0 -3 3 5'),
  exposed: drawing('oval 14 0 -4 8 8 | oval 0 0 -4 5 5 | · 12 0 -4'),
  stunned: drawing('* 14 0 -3'),
  beguiled: drawing('♥ 13 0 -4'),
  guarded: drawing('box 11 0 -7 8 4 | fang 11 0 -3 8 5 | box 15 0 -5 2 6'),
};

const RIGHT =
  figure(`∙ 15 5 -3 | ∙ 15 4 -4 | ∙ 15 3 -5 | ∙ 15 2 -6 | ∙ 15 1 -7 | ∙ 15 4 -2 | ∙ 15 3 -1 | ∙ 15 2 0 | ∙ 15 1 1 |
  • 15 3 -3 | ∙ 15 -3 -3 | ∙ 15 -1 -3 | ∙ 15 1 -3`);

export const ARROWS: Readonly<Record<Direction, Sprite>> = {
  north: figure(`∙ 15 1 -7 | ∙ 15 0 -6 | ∙ 15 -1 -5 | ∙ 15 -2 -4 | ∙ 15 -3 -3 | ∙ 15 2 -6 | ∙ 15 3 -5 | ∙ 15 4 -4 |
  ∙ 15 5 -3 | • 15 1 -5 | ∙ 15 1 -3 | ∙ 15 1 -1 | ∙ 15 1 1`),
  south:
    figure(`∙ 15 1 1 | ∙ 15 0 0 | ∙ 15 -1 -1 | ∙ 15 -2 -2 | ∙ 15 -3 -3 | ∙ 15 2 0 | ∙ 15 3 -1 | ∙ 15 4 -2 | ∙ 15 5 -3 |
  • 15 1 -1 | ∙ 15 1 -7 | ∙ 15 1 -5 | ∙ 15 1 -3`),
  east: RIGHT,
  west: altered(RIGHT, (layers) => mirrored(layers, 9)),
};

export const SWORD = figure(`/ 6 0 0 | / 15 4 -4 | / 7 4 -3 | ∙ 14 -2 -2 | ∙ 14 -1 -1 | ∙ 14 0 0 | ∙ 14 1 1`);
const BLADE =
  figure(`/ 6 0 2 | / 7 5 -2 | / 7 7 -4 | / 15 4 -2 | / 15 6 -4 | ∙ 14 -2 -2 | ∙ 14 -1 -1 | ∙ 14 0 0 | ∙ 14 1 1 |
  ∙ 14 2 2 | ∙ 14 3 3 | ∙ 14 -3 5`);
const GREAT_AXE = figure(`│ 6 4 0 | ◄ 7 7 -3 | ► 7 1 -3 | ) 15 10 -4 | ( 15 -2 -4 | ∙ 14 4 -7`);
const MAIL = figure(`▬ 3 7 -8 | ▄ 3 2 -4 | ▄ 3 3 -4 | ▬ 11 0 -8 | • 0 3 -7 | ≈ 11 3 -1 | - 6 2 3 | - 6 5 3 | · 14 3 2`);
const FLASK = figure(`■ 7 6 -2 | ☻ 7 4 3 | ☻ 7 6 3 | ▬ 12 5 1 | ▬ 12 6 2 | ▬ 7 5 -3 | • 6 5 -6 | ∙ 15 3 0`);
const TOME = figure(`▄ 15 3 -4 | ▄ 9 0 -7 | ▄ 9 3 -7 | ▄ 9 0 -4 | ▬ 15 2 1 | ▄ 9 3 -6 | - 9 2 5 | - 9 5 5 | ♦ 14 3 -3`);

/** A weapon whose name holds none of these words is drawn by its number of hands. */
const SHAPES: readonly (readonly [RegExp, Sprite])[] = [
  [/knife|dagger/i, figure('↑ 7 1 -2 | ↑ 15 0 -2 | - 14 0 0 | - 14 1 0 | • 6 0 3')],
  [/bow/i, figure('│ 15 -2 0 | ∙ 6 -1 -7 | ∙ 6 1 -6 | ) 6 3 1 | ∙ 6 1 6 | ∙ 6 -1 7 | → 7 0 1')],
  [/spear|pike|lance/i, figure('/ 6 -2 4 | / 6 3 -1 | ♦ 7 7 -4 | ♦ 15 8 -5')],
  [/maul|hammer|mace/i, figure('│ 6 4 1 | ▬ 7 2 -6 | ▬ 7 6 -6 | ▬ 15 2 -9 | ▬ 15 6 -9')],
  [/axe/i, GREAT_AXE],
];

const TINTS = {
  health: UNCHANGED,
  mana: swap({ 12: 9 }),
  strength: swap({ 12: 6 }),
  dexterity: swap({ 12: 13 }),
  agility: swap({ 12: 10 }),
  defense: swap({ 12: 3 }),
  fire: swap({ 9: 4 }),
  ice: swap({ 14: 11 }),
  lightning: swap({ 9: 5 }),
};
const MIXTURE = swap({ 12: 14 });
/** Gear shines brighter every few levels. */
const METALS = [
  swap({ 3: 6, 11: 7 }),
  swap({ 3: 7, 11: 15 }),
  swap({ 7: 3, 15: 11 }),
  swap({ 3: 6, 11: 14, 7: 6, 15: 14 }),
];

export function itemLook(item: Item): Look {
  if (item.kind === 'spell') return { sprite: TOME, ramp: TINTS[item.element] };
  if (item.kind === 'potion') {
    return { sprite: FLASK, ramp: item.attributes.length === 1 ? TINTS[item.attributes[0]!] : MIXTURE };
  }
  const shape = SHAPES.find(([words]) => words.test(item.name))?.[1];
  const sprite = item.kind === 'armor' ? MAIL : (shape ?? (item.hands === 1 ? BLADE : GREAT_AXE));
  return { sprite, ramp: METALS[Math.min(METALS.length - 1, Math.floor(item.level / 3))]! };
}

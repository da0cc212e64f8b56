import type { DrawList } from '../../../glyphs/draw-list.ts';
import { BLUE, LIGHT_BLUE, LIGHT_RED, MAGENTA, PINK, RED, UNCHANGED } from '../../../glyphs/palette.ts';
import { drawing, figure, type Sprite } from '../../../glyphs/sprite.ts';
import type { CardType } from '../rules/card.ts';
import { CARD_ICONS } from './card-icons.ts';

export const TYPE_MARKS: Readonly<Record<CardType, Sprite>> = {
  attack: figure('/ 6 0 0 | / 15 4 -4 | / 7 4 -3 | ∙ 14 -2 -2 | ∙ 14 -1 -1 | ∙ 14 0 0 | ∙ 14 1 1'),
  defense: figure('▬ 15 0 -8 | ▬ 15 2 -8 | ♥ 15 0 -1 | ♥ 15 2 -1 | ▬ 9 1 -7 | ▼ 9 1 -1'),
  utility: figure('☼ 14 0 -3 | ∙ 15 0 -4'),
};

export const AUGMENT_ICONS: Readonly<Record<string, Sprite>> = {
  'big-lungs': drawing('both oval 12 5 2 8 13 | both ∙ 13 5 0', 'box 15 0 -4 2 8 | both line 15 0 -1 4 2 1'),
  'steel-strings': CARD_ICONS.strum!,
  'quick-fingers': drawing(
    'oval 14 1 4 12 9 | box 14 -3 -2 2 8 | box 14 0 -3 2 10 | box 14 3 -3 2 9 | box 14 6 -1 2 7 | line 14 -5 4 -8 1 2',
  ),
  'tapping-foot': drawing(
    'box 6 -3 -2 7 10 | oval 6 1 3 15 6 | box 14 -3 -7 8 2 | box 8 1 6 14 1',
    'line 10 6 -3 8 -6 1',
  ),
  'cave-singer': drawing('dome 8 0 0 20 16 | dome 0 0 2 12 12 | ♪ 11 0 3'),
  'grand-entrance': drawing('box 4 0 0 18 16 | peak 0 0 2 14 13 | box 14 0 -7 18 2 | ☼ 14 0 4'),
  'thick-cloak': drawing('robe 9 0 2 18 12 | oval 9 0 -4 10 8 | oval 0 0 -4 6 4 | peak 1 0 4 6 8 | ∙ 14 0 0'),
  'high-flyer': drawing('peak 12 1 -5 14 7 | fang 14 1 2 14 8 | line 15 0 6 -7 8 1'),
  landslide: drawing('peak 6 -3 1 16 14 | peak 15 -3 -4 4 4', '• 7 5 -2', 'oval 7 7 4 6 6'),
  metronome: drawing('peak 6 0 0 16 16 | box 14 0 7 16 2', 'line 15 0 4 6 -6 1 | ∙ 12 4 -3'),
  'deep-pocket': drawing('♪ 10 1 -3', 'box 9 0 1 14 4 | bowl 9 0 6 14 6 | box 14 0 0 12 1'),
  'one-hit-wonder': drawing('oval 14 0 0 16 16 | oval 6 0 0 12 12 | oval 14 0 0 10 10 | oval 12 0 0 6 6 | ∙ 0 0 0'),
  'free-jazz': drawing(
    'line 14 -7 -7 -3 -6 1 | line 14 -3 -5 -3 5 3 | line 14 -2 6 4 5 4 | line 14 4 5 5 0 4 | oval 6 6 -1 7 3',
  ),
  'honey-tea': drawing('o 15 6 3 | box 15 -1 1 12 4 | bowl 15 -1 5 12 5 | box 6 -1 0 10 2', '~ 7 -1 -4 | ~ 7 0 -7'),
  'studded-jacket': drawing(
    'box 8 0 1 12 13 | both line 8 5 -4 8 4 3 | ▼ 12 0 -2 | both ∙ 15 6 -6 | both · 15 4 1 | both · 15 4 4',
  ),
  'music-lessons': drawing('box 4 0 1 20 14 | both box 15 5 0 8 12 | ♪ 0 -5 0 | ≡ 8 5 0'),
  heirloom: drawing('dome 6 0 -3 18 7 | box 6 0 4 18 7 | box 0 0 0 18 1 | both box 14 6 1 2 12 | ♦ 11 0 1'),
  'stage-diver': drawing(
    '• 7 -7 6 | • 7 0 6 | • 7 7 6',
    'line 12 -3 -2 3 -2 4 | line 9 -9 -5 -4 -2 2 | line 9 -9 0 -4 -1 2 | oval 14 6 -4 6 6',
  ),
};

/** The badge that an upgrade leaves on a card. */
export const UPGRADE_BADGES: Readonly<Record<string, string>> = {
  louder: '↑',
  retune: '♪',
  mellow: '♦',
  catchy: '§',
  held: '⌂',
  legato: '≈',
};

export const TYPE_COLOURS: Readonly<Record<CardType, { readonly dark: number; readonly light: number }>> = {
  attack: { dark: RED, light: LIGHT_RED },
  defense: { dark: BLUE, light: LIGHT_BLUE },
  utility: { dark: MAGENTA, light: PINK },
};

/** Draws a sprite with the middle of what it covers at a point. */
export function drawCentred(list: DrawList, sprite: Sprite, x: number, y: number, scale: number): void {
  const { bounds } = sprite.raster;
  const [across, down] = [bounds.x + bounds.width / 2, bounds.y + bounds.height / 2];
  list.sprite(sprite, x - across * scale, y - down * scale, UNCHANGED, scale);
}

import { drawing, together, type Sprite } from '../../../glyphs/sprite.ts';
import type { Door } from '../rules/gig.ts';
import { CARD_ICONS } from './card-icons.ts';
import { AUGMENT_ICONS } from './marks.ts';

const door = (colour: number, ...sign: string[]): Sprite =>
  together(
    drawing(`dome 7 0 -8 26 12 | box 7 0 6 26 16 | dome ${colour} 0 -7 20 10 | box ${colour} 0 6 20 16`),
    drawing(...sign),
  );

const CAMPFIRE = ['both line 6 -7 10 7 7 2', 'oval 12 0 3 11 8 | peak 12 0 -3 9 11 | peak 14 0 2 6 9'];

export const DOORS: Readonly<Record<Door['kind'], Sprite>> = {
  fight: door(6, 'both line 15 -4 6 6 -5 2 | both line 14 6 4 3 8 1'),
  elite: door(4, 'both line 14 5 -2 7 -7 2 | oval 15 0 1 13 10 | box 15 0 7 8 3 | both • 0 3 1'),
  shop: door(2, 'oval 14 0 2 14 15 | $ 6 0 2'),
  camp: door(1, ...CAMPFIRE),
  event: door(5, 'oval 15 0 2 15 15 | ? 5 0 2'),
};

export const SERVICE_ICONS: Readonly<Record<string, Sprite>> = {
  upgrade: AUGMENT_ICONS['music-lessons']!,
  removal: drawing('box 13 -4 -1 12 9 | box 9 6 -1 8 9 | box 15 0 -5 20 1', '∙ 13 -9 7 | ∙ 13 -3 7'),
  pie: drawing('bowl 7 0 5 18 5', 'dome 6 0 0 22 7 | both box 14 4 0 2 2 | ∙ 12 0 -3', '~ 15 0 -7'),
};

export const EVENT_PICTURES: Readonly<Record<string, Sprite>> = {
  camp: drawing(...CAMPFIRE),
  crossroads: drawing('box 6 0 1 2 17', 'box 14 4 -5 10 4 | ► 14 9 -4', 'box 12 -4 1 10 4 | ◄ 12 -9 1'),
  well: drawing(
    'both box 6 7 -1 2 10 | peak 4 0 -6 22 5 | box 15 0 -1 2 4',
    'box 7 0 5 18 7 | box 8 0 5 18 1 | both box 8 4 7 2 2',
  ),
  critic: drawing('box 15 -2 0 14 16 | ≡ 8 -2 -3 | x 12 -2 4', 'line 14 5 5 11 -6 2'),
  wedding: drawing('box 15 0 6 22 5 | box 13 0 5 22 1 | box 15 0 1 14 5 | box 13 0 0 14 1', 'both oval 10 3 -5 4 6'),
  busker: CARD_ICONS.busk!,
  tuner: drawing('box 15 0 2 26 12 | both box 0 3 0 2 8 | both box 0 9 0 2 8 | box 0 0 2 2 12', 'box 6 0 -6 26 3'),
  tomb: drawing('dome 7 0 -4 14 8 | box 7 0 3 14 8 | ♪ 8 0 0', 'box 2 0 7 24 2'),
  storm: CARD_ICONS.thunder!,
  tailor: AUGMENT_ICONS['studded-jacket']!,
  hive: drawing('dome 14 -2 0 18 16 | box 6 -2 -3 14 1 | box 6 -2 1 16 1 | dome 0 -2 6 5 4', '∙ 14 11 -5 | · 15 11 -7'),
  dice: drawing('box 15 -6 2 11 11 | ∙ 0 -8 0 | ∙ 0 -3 5', 'box 12 7 -2 11 11 | ∙ 15 7 -2'),
  poster: drawing('box 15 0 0 16 17 | ☻ 2 0 -2 | box 12 0 6 12 2'),
  hermit: CARD_ICONS.tacet!,
  mill: drawing('oval 6 0 -1 16 15 | oval 0 0 -1 11 10 | box 6 0 -1 2 14 | box 6 0 -1 14 2', 'box 9 0 7 26 3'),
  fan: CARD_ICONS.ballad!,
  mirror: drawing(
    'oval 14 -6 0 11 17 | oval 11 -6 0 7 13',
    'oval 14 6 0 11 17 | oval 11 6 0 7 13 | line 15 5 1 7 -3 1',
  ),
};

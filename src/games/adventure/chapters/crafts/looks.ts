import type { Looks } from '../../scene/looks.ts';
import { PET_LOOKS } from '../../scene/sprites/pets.ts';
import { EFFECT_LOOKS } from './art/effects.ts';
import { GOODS_ICONS } from './art/goods.ts';
import { TOOL_ICONS } from './art/tools.ts';

/** A mastery is a book, with its emblem on the cover. */
const book = (cover: number, emblem: string): string =>
  `box ${cover} 9 8 12 14 | box 15 10 14 10 2 | │ 6 0 0 | ${emblem}`;

const items = {
  hush: book(1, 'x 15 5 -2'),
  siphon: book(3, '♦ 9 5 -1'),
  'second-wind': book(2, '» 15 5 -1'),
  backlash: book(5, '☼ 15 5 -1'),
  wrench: book(6, '¥ 15 5 0'),
  'follow-through': book(4, '→ 14 5 -1'),
  thrift: book(1, '♥ 13 5 -1'),
  'last-stand': book(8, '‼ 14 5 0'),
};

export const looks: Looks = {
  art: [{ items: { ...GOODS_ICONS, ...TOOL_ICONS, ...items }, creatures: PET_LOOKS, effects: EFFECT_LOOKS }],
};

import { VGA } from './palette.ts';

/**
 * Sixteen colours for each kind of sight, by the classic numbers. Those that VGA tells apart only by a hue that some
 * cannot see differ in brightness too, or along the hues that they can.
 */
export const PALETTES = {
  vga: VGA,
  'red-green': [
    0x000000, 0x101c8b, 0x1e9d89, 0x3977d4, 0x7a2400, 0x7b448f, 0xae670e, 0xb4b4b4, 0x505050, 0x6a75ff, 0x8ff3ca,
    0x9dd7ff, 0xff832c, 0xd08ae6, 0xfff050, 0xffffff,
  ],
  'blue-yellow': [
    0x000000, 0x141478, 0x469614, 0x01acc8, 0xa00014, 0x8c2896, 0xb56745, 0xaaaaaa, 0x505050, 0x5b60e4, 0x78e664,
    0x96ffff, 0xff4646, 0xf07fec, 0xffd08d, 0xffffff,
  ],
} as const satisfies Record<string, readonly number[]>;

export type PaletteName = keyof typeof PALETTES;
export const PALETTE_NAMES = Object.keys(PALETTES) as PaletteName[];

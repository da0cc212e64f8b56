import { ramp, swap, type Ramp } from '../../../../glyphs/palette.ts';

/** Gear is drawn in white and grey, and takes its material's two colours. */
const metal = (light: number, dark: number): Ramp => swap({ 15: light, 7: dark });

export const MATERIALS: Readonly<Record<string, Ramp>> = {
  wood: metal(6, 4),
  iron: metal(7, 8),
  silver: metal(15, 7),
  gold: metal(14, 6),
  diamond: metal(11, 3),
  fire: metal(12, 4),
  water: metal(9, 1),
  earth: metal(10, 2),
  ruby: metal(13, 5),
  aether: metal(15, 8),
  void: metal(5, 1),
  rainbow: metal(14, 13),
  Cloth: metal(11, 3),
  Leather: metal(6, 4),
  Mail: metal(7, 8),
  Plate: metal(15, 7),
};

/** Hair is drawn in red. It takes the colours of a tribe's element, and is white for a hero of none. */
export function hairOf(tribe?: string): Ramp {
  const dye = MATERIALS[tribe ?? 'silver']!;
  return swap({ 12: dye[15]!, 4: dye[7]! });
}

export const ELITE = ramp('0 6 6 6 6 6 14 14 6 14 14 14 14 14 14 15');
export const DEEP_FOREST = ramp('0 1 1 3 4 5 8 7 8 9 2 11 12 13 14 15');

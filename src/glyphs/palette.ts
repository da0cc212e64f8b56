/** The 16 VGA colours, by their classic numbers. */
export const BLACK = 0;
export const BLUE = 1;
export const GREEN = 2;
export const CYAN = 3;
export const RED = 4;
export const MAGENTA = 5;
export const BROWN = 6;
export const GREY = 7;
export const DARK_GREY = 8;
export const LIGHT_BLUE = 9;
export const LIGHT_GREEN = 10;
export const LIGHT_CYAN = 11;
export const LIGHT_RED = 12;
export const PINK = 13;
export const YELLOW = 14;
export const WHITE = 15;

/** Each colour as 0xRRGGBB. */
export const VGA: readonly number[] = [
  0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa, 0x555555, 0x5555ff, 0x55ff55,
  0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
];

/** The new colour for each of the 16. Nothing blends: tints, light and fades are all ramps. */
export type Ramp = Readonly<Uint8Array>;

export const UNCHANGED: Ramp = Uint8Array.from(VGA.keys());

/** From sixteen colour numbers with spaces between them. */
export function ramp(colours: string): Ramp {
  const table = Uint8Array.from(colours.trim().split(/\s+/), Number);
  if (table.length !== VGA.length) throw new Error(`A ramp needs 16 colours: "${colours}".`);
  return table;
}

/** Changes only the listed colours. */
export function swap(changes: Readonly<Record<number, number>>): Ramp {
  return UNCHANGED.map((colour) => changes[colour] ?? colour);
}

/** Turns every colour into one. */
export function solid(colour: number): Ramp {
  return UNCHANGED.map(() => colour);
}

export function chain(first: Ramp, second: Ramp): Ramp {
  return first.map((colour) => second[colour]!);
}

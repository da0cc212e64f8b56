import { setPalette } from '../../../glyphs/frame.ts';
import { PALETTES } from '../../../glyphs/palettes.ts';
import { settings } from '../storage/settings.ts';

/** As the styles call them, in the palette's order. */
export const COLOUR_NAMES =
  'black blue green cyan red magenta brown grey dark-grey light-blue light-green light-cyan light-red pink yellow white'.split(
    ' ',
  );

/** Gives pictures and menus the palette of the settings. */
export function applyPalette(): void {
  const palette = PALETTES[settings.palette];
  setPalette(palette);
  COLOUR_NAMES.forEach((name, colour) => {
    document.documentElement.style.setProperty(`--${name}`, `#${palette[colour]!.toString(16).padStart(6, '0')}`);
  });
}

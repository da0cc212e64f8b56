import { setPalette } from '../../../glyphs/frame.ts';
import { PALETTES } from '../../../glyphs/palettes.ts';
import { settings } from '../storage/settings.ts';

const NAMES =
  'black blue green cyan red magenta brown grey dark-grey light-blue light-green light-cyan light-red pink yellow white';

/** Gives pictures and menus the palette of the settings. */
export function applyPalette(): void {
  const palette = PALETTES[settings.palette];
  setPalette(palette);
  NAMES.split(' ').forEach((name, colour) => {
    document.documentElement.style.setProperty(`--${name}`, `#${palette[colour]!.toString(16).padStart(6, '0')}`);
  });
}

import { UNCHANGED } from '../../../glyphs/palette.ts';
import { recoloured, shifted, stack, type Stack } from '../../../glyphs/stack.ts';
import { MATERIALS } from './ramps.ts';

/** Each material has a shape of its own, so that colour never works alone. They lie around their own middle. */
const EMBLEMS: Readonly<Record<string, string>> = {
  wood: '. 2 -3 -11 | . 10 -4 -11 | . 6 -5 -9 | . 10 -2 -12 | · 2 -4 -7',
  iron: '° 7 -4 -3 | . 0 -4 -11 | · 7 -3 -10',
  silver: '· 15 -2 -11 | · 15 -4 -7 | . 15 -4 -13 | . 15 -5 -11',
  gold: 'w 14 -4 -8 | - 14 -4 -6 | - 6 -4 -5',
  diamond: '♦ 11 -3 -7 | • 15 -4 -8 | ^ 11 -3 -3 | · 11 -5 -7',
  fire: '. 12 -2 -12 | . 12 -4 -13 | ° 12 -4 -2 | • 12 -3 -7 | . 14 -4 -10 | . 14 -4 -9',
  water: '° 9 -3 -2 | • 9 -5 -7 | . 11 -6 -10 | . 15 -5 -11 | • 11 -4 -9',
  earth: '= 6 -4 -6 | . 10 -2 -12 | · 2 -4 -7 | . 10 -6 -12 | . 10 -4 -11',
  ruby: '• 13 -2 -9 | • 13 -5 -9 | • 13 -4 -7',
  aether: '+ 15 -4 -7 | + 15 -4 -8 | . 11 -4 -11',
  void: '○ 13 -4 -8 | • 0 -4 -8',
  rainbow: '. 12 -1 -10 | . 10 -4 -11 | . 14 -2 -10 | " 10 -4 -3 | - 14 -3 -8 | ⌐ 12 -4 -8 | . 12 -1 -11',
};

/** A material's emblem with its middle on a pixel. Without a material there is none. */
export function emblem(material: string | undefined, x: number, y: number): Stack {
  const recipe = EMBLEMS[material ?? ''];
  return recipe ? shifted(stack(recipe), x, y) : [];
}

const SPECTRUM = [12, 14, 10, 11, 13];

/** Colours what is white and grey. A rainbow gives each such layer the next colour of the spectrum. */
export function madeOf(layers: Stack, material?: string): Stack {
  if (material !== 'rainbow') return recoloured(layers, MATERIALS[material ?? ''] ?? UNCHANGED);
  let band = 0;
  return layers.map((layer) =>
    layer.colour === 15 || layer.colour === 7 ? { ...layer, colour: SPECTRUM[band++ % SPECTRUM.length]! } : layer,
  );
}

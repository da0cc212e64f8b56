import { GREY, UNCHANGED, WHITE } from '../../../../glyphs/palette.ts';
import { recoloured, shifted, stack, type Stack } from '../../../../glyphs/stack.ts';
import { MATERIALS } from './ramps.ts';

/** Each material has a shape of its own, so that colour never works alone. They lie around their own middle. */
const EMBLEMS: Readonly<Record<string, string>> = {
  wood: '. 2 -3 -11 | . 10 -4 -11 | . 6 -5 -9 | . 10 -2 -12 | · 2 -4 -7',
  iron: '° 7 -4 -3 | . 0 -4 -11 | · 7 -3 -10',
  silver: '. 15 -4 -13 | . 15 -5 -11 | . 15 -4 -9 | · 15 -2 -11',
  gold: '▬ 14 -4 -9 | ▬ 14 -3 -9 | ∙ 14 -7 -10 | ∙ 14 -4 -10 | ∙ 14 -1 -10 | ∙ 12 -4 -7',
  diamond: '♦ 11 -3 -7 | • 15 -4 -8 | ^ 11 -3 -3 | · 11 -5 -7',
  fire: '. 12 -2 -12 | . 12 -4 -13 | ° 12 -4 -2 | • 12 -3 -7 | . 14 -4 -10 | . 14 -4 -9',
  water: '° 9 -3 -2 | • 9 -5 -7 | . 11 -6 -10 | . 15 -5 -11 | • 11 -4 -9',
  earth: '= 6 -4 -6 | . 10 -2 -12 | · 2 -4 -7 | . 10 -6 -12 | . 10 -4 -11',
  ruby: '• 13 -2 -9 | • 13 -5 -9 | • 13 -4 -7',
  aether: '+ 15 -4 -7 | + 15 -4 -8 | . 11 -4 -11',
  void: '○ 13 -4 -8 | • 0 -4 -8',
  rainbow:
    '↔ 12 -4 -7 | . 12 -1 -9 | ^ 14 -4 -2 | . 12 -7 -9 | • 14 -3 -7 | . 10 -5 -10 | . 14 -6 -9 | . 14 -2 -9 | . 10 -3 -10 | . 10 -5 -9 | . 10 -3 -9 | · 12 -4 -10',
};

/** A material's emblem with its middle on a pixel. Without a material there is none. */
export function emblem(material: string | undefined, x: number, y: number): Stack {
  const recipe = EMBLEMS[material ?? ''];
  return recipe ? shifted(stack(recipe), x, y) : [];
}

const SPECTRUM = [12, 14, 10, 11, 13];

/** Colours what is white and grey. In a rainbow, such layers run through the spectrum from the top down. */
export function madeOf(layers: Stack, material?: string): Stack {
  if (material !== 'rainbow') return recoloured(layers, MATERIALS[material ?? ''] ?? UNCHANGED);
  const metal = layers.filter(({ colour }) => colour === WHITE || colour === GREY).sort((a, b) => a.y - b.y);
  return layers.map((layer) => {
    const band = SPECTRUM[Math.floor((SPECTRUM.length * metal.indexOf(layer)) / metal.length)];
    return { ...layer, colour: band ?? layer.colour };
  });
}

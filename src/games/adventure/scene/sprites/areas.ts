import { figure, figures, flat, flats, together, type Sprite } from '../../../../glyphs/sprite.ts';
import type { Layer } from '../../../../glyphs/stack.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../tile.ts';
import { arc, dot } from './dots.ts';
import { emblem } from './materials.ts';

function remembered<Key>(make: (key: Key) => Sprite): (key: Key) => Sprite {
  const made = new Map<Key, Sprite>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

/** A ring around a tile's middle. Its radius is in thirds of a tile. */
export const ringSprite = remembered((thirds: number) => {
  const band = (inset: number, colour: number): ReturnType<typeof arc> =>
    arc(8, 7, (thirds * TILE_WIDTH) / 3 - inset, (thirds * TILE_HEIGHT) / 3 - inset, 0, 1, colour);
  return flat(
    band(4, 7).filter((_, index) => index % 4 === 0),
    band(2, 7),
    band(0, 15),
  );
});

export const emblemSprite = remembered((element?: string) => figure(emblem(element, 9, 8)));

export const BARB = figure('~ 4 2 5 | ▼ 4 6 4 | ╧ 4 6 2 | ▼ 15 6 2 | < 4 3 1 | . 4 5 -7 | > 4 8 1 | · 4 12 0');

export const GLIMMERS = flats(
  '♦ 7 5 0 | ∙ 15 5 0 | · 15 -1 -4 | · 7 11 4',
  '☼ 7 5 0 | • 15 5 0',
  '+ 15 5 0 | ∙ 7 0 4 | ∙ 7 10 -4',
);
export const SNARE = figure(
  '▄ 15 1 -2 | ▀ 7 9 7 | ▀ 0 3 8 | ~ 7 7 12 | : 15 13 -1 | t 7 0 3 | • 0 9 3 | • 15 -2 0 | : 0 0 1 | u 15 6 -4 | ~ 7 5 12 | • 14 6 3 | " 15 10 4 | ∟ 7 0 4 | : 15 -3 -1 | ° 14 5 8',
);
export const TEETH = figure('" 15 5 6 | • 15 8 3 | v 15 5 0 | • 15 2 3 | _ 7 6 -2 | _ 7 6 -1 | . 7 1 1');
/** A ball of fire, as it swells and turns to smoke. */
export const PUFFS = [
  figure('☼ 7 5 0 | • 15 5 0'),
  figure(
    "¡ 7 0 2 | £ 7 11 1 | ▲ 7 5 -6 | ♠ 15 7 1 | ▼ 7 6 7 | ☻ 15 5 1 | • 7 -1 -2 | ( 7 12 -1 | ( 7 12 0 | . 7 -3 -7 | ┴ 7 11 5 | ○ 15 3 0 | _ 7 -1 -10 | ' 7 -1 10",
  ),
  figure('¿ 7 7 4 | └ 7 -1 4 | D 7 10 -1 | ╗ 7 8 -3 | ╓ 7 2 -4 | v 7 1 1 | ♥ 15 5 0 | ♦ 7 10 -3 | ▬ 7 6 3 | < 7 1 0'),
  flat('♣ 8 2 -1 | • 7 9 -4 | ∙ 15 8 3 | • 8 10 2'),
];
export const WHIRL_STEPS = 12;
export const sweepSprite = remembered((step: number) => {
  const turn = step / WHIRL_STEPS;
  const [cos, sin] = [Math.cos(2 * Math.PI * turn), 0.9 * Math.sin(2 * Math.PI * turn)];
  const along = (out: number, across: number, colour: number): Layer =>
    dot(8 + out * cos - across * sin, 7 + out * sin + across * cos, colour);
  const blade = Array.from({ length: 15 }, (_, index) => along(10 + index, 0, index < 3 ? 6 : 15));
  const guard = [-3, -2, -1, 0, 1, 2, 3].map((across) => along(13, across, 14));
  return together(
    flat(
      arc(8, 7, 23, 21, turn - 0.45, turn, 7),
      arc(8, 7, 21, 19, turn - 0.25, turn, 15),
      arc(8, 7, 17, 15, turn - 0.15, turn, 7),
    ),
    figure(blade, guard),
  );
});
export const PIT = flat(
  ') 13 13 1 | ▲ 13 -1 -4 | ◘ 5 8 0 | ▲ 5 -1 -2 | φ 13 3 -7 | ) 13 12 -2 | ▼ 13 -1 5 | ) 13 12 4 | ┴ 5 4 9 | ▼ 5 -1 3 | ◘ 5 3 0 | ) 5 12 1 | - 13 6 10 | φ 0 2 -1 | ☻ 0 5 -1 | ☻ 0 3 1 | ~ 13 5 -4 | ○ 0 5 4 | _ 5 6 -14 | · 13 9 8 | Φ 0 8 1 | y 0 8 -1',
);
export const MOTES = figures('∙ 15 5 0', '• 13 5 0', '• 5 5 0');

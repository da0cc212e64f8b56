import { DIRECTIONS } from '../../../../core/grid.ts';
import { figure, figures, flat, type Sprite } from '../../../../glyphs/sprite.ts';
import { byDirection } from './creature-look.ts';
import { arc, dot } from './dots.ts';

export const SHADOW = flat('_ 0 2 3 | _ 0 8 3 | _ 0 5 4');
export const BUBBLES = {
  quest: figure('☻ 14 3 -28 | ☻ 14 7 -28 | ☻ 14 3 -24 | ☻ 14 7 -24 | ▄ 14 4 -31 | ▄ 14 4 -29 | ▼ 14 5 -20 | ! 0 5 -26'),
  shop: figure('☻ 15 3 -30 | ☻ 15 7 -30 | ☻ 15 3 -24 | ☻ 15 7 -24 | ▄ 15 4 -33 | ▄ 15 4 -29 | ▼ 15 5 -20 | $ 2 6 -27'),
};
export const RIPPLES = [
  flat('~ 11 -2 7 | ~ 11 13 7 | ─ 9 2 4 | ─ 9 7 4'),
  flat('~ 9 -3 8 | ~ 9 14 8 | ─ 11 2 4 | ─ 11 7 4'),
];
export const SPARK = flat([dot(0, 0, 15)]);
export const HERE = figure('♦ 14 4 1 | ∟ 14 9 -3 | - 14 3 0 | ♦ 14 5 1 | - 14 2 -1 | > 14 7 1 | └ 15 4 0 | ┴ 14 6 0');
export const BAG = figure(
  '▼ 6 5 -4 | ▼ 6 6 -4 | ☻ 6 2 3 | ☻ 6 8 3 | ▀ 6 3 7 | ▀ 6 6 7 | ▬ 6 5 3 | - 14 5 -2 | - 14 6 -2 | • 14 5 2',
);

const CHEVRONS = { north: '^ 14 5 3 | ^ 14 5 9', east: '» 14 5 0', south: 'v 14 5 -4 | v 14 5 3', west: '« 14 5 0' };

/** A tile about to be hit: red, with chevrons for those who cannot tell red from green. */
export const WARNINGS = byDirection((direction) =>
  flat(
    direction === 'east' || direction === 'west'
      ? '▄ 4 0 -5 | ▄ 4 9 -5 | ▄ 4 0 -2 | ▄ 4 9 -2 | ─ 12 0 -6 | ─ 12 9 -6 | ─ 12 0 7 | ─ 12 9 7'
      : '█ 4 3 0 | █ 4 6 0 | │ 12 -1 0 | │ 12 11 0 | │ 4 0 0 | │ 4 10 0',
    CHEVRONS[direction],
  ),
);

/** The arc of a blow, drawn on the tile that it hits. */
export const SLASHES = byDirection((direction) => {
  const turn = (DIRECTIONS.indexOf(direction) - 1) / 4;
  const [x, y] = [8 - 11 * Math.cos(2 * Math.PI * turn), 7 - 10 * Math.sin(2 * Math.PI * turn)];
  return figure(arc(x, y, 9, 8, turn - 0.13, turn + 0.13, 11), arc(x, y, 11, 10, turn - 0.16, turn + 0.16, 15));
});

/** An arrowhead for each heading, clockwise from the east, around its own middle. */
export const POINTERS: readonly Sprite[] = figures(
  '- 14 1 -7 | : 14 -7 -7 | → 14 -2 -7 | > 14 -6 -7 | : 14 -5 -7 | ═ 14 -3 -6 | → 14 -3 -7',
  '┴ 14 -6 -5 | ^ 14 -5 -2 | \\ 14 -3 -9 | • 14 -1 -6 | ∟ 14 -1 -7 | ∟ 14 0 -6',
  "- 14 -5 -7 | • 14 -4 -10 | ` 14 -6 -1 | ♦ 14 -4 -8 | - 14 -6 -8 | • 14 -2 -6 | ' 14 -3 -7 | ` 14 1 3",
  '◄ 14 -4 -7 | \\ 14 -3 -5 | ¬ 14 -3 -6 | - 14 -6 -10 | - 14 -5 -9',
  "• 14 -3 -6 | . 14 -7 -15 | ╕ 14 -3 -8 | ' 14 0 -5 | . 14 -4 -6 | ▼ 14 -3 -6 | ∟ 14 -3 -10 | / 14 -2 -9",
  '¡ 14 -5 -7 | / 14 -3 -5 | ► 14 -2 -7 | " 14 -2 -4 | ~ 14 0 -5 | / 14 -3 -6',
  "~ 14 0 -3 | • 14 -1 -8 | / 14 -5 -6 | . 14 -7 -7 | ♦ 14 -2 -8 | ' 14 -2 -7 | • 14 -5 -6 | ' 14 -1 -5",
  "' 14 0 -5 | ' 14 -5 -1 | → 14 -4 -6 | / 14 -3 -10 | ▲ 14 -2 -8 | ~ 14 -6 0 | ^ 14 0 -1",
  '- 14 -7 -7 | ═ 14 -5 -6 | ═ 14 -4 -6 | : 14 0 -7 | < 14 -1 -7 | ε 14 -1 -8 | → 14 -5 -7',
  '` 14 -7 -3 | \\ 14 -3 -5 | ▼ 14 -1 -6 | ¬ 14 -7 -9 | - 14 0 -9',
  '. 14 -7 -14 | · 14 -9 -13 | ° 14 0 -2 | ∟ 14 0 -8 | • 14 -5 -9 | ▼ 14 -2 -4',
  '► 14 -2 -5 | \\ 14 -3 -9 | ! 14 -5 -6 | ∟ 14 0 -6 | ∟ 14 -1 -7',
  '■ 14 -3 -6 | ⌡ 14 -3 -7 | ¿ 14 -3 -7 | . 14 -7 -6 | . 14 0 -6 | ▲ 14 -3 -8',
  "◄ 14 -4 -5 | ' 14 0 -3 | / 14 -3 -10 | ~ 14 -6 0 | ' 14 0 -6 | ' 14 -5 -1",
  "' 14 -5 -2 | ♦ 14 -4 -6 | ' 14 -3 2 | . 14 0 -14 | • 14 -4 -5 | / 14 -1 -9 | ~ 14 -6 -2 | • 14 -2 -9",
  "⌐ 14 -3 -6 | / 14 -3 -5 | - 14 -6 -9 | - 14 -5 -8 | • 14 -6 -8 | ' 14 1 -4 | ~ 14 0 -5 | ▼ 14 -4 -6",
);

export function pointerToward(dx: number, dy: number): Sprite {
  return POINTERS.at(Math.round((Math.atan2(dy, dx) / (2 * Math.PI)) * POINTERS.length) % POINTERS.length)!;
}

export const DESTINATION = figure('┌ 15 -3 -7 | ┐ 15 12 -7 | └ 15 -3 8 | ┘ 15 12 8');

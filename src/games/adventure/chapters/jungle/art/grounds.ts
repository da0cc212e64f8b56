import { STEPS, type Direction } from '../../../../../core/grid.ts';
import { flat, flats } from '../../../../../glyphs/sprite.ts';
import type { GroundLook } from '../../../scene/sprites/ground.ts';

const POOL = { colour: 1, rank: 2, isLiquid: true };
const FRAMES = 8;
const EDDIES = flats('~ 9 2 4', "' 9 9 8", '· 11 0 4', '~ 3 7 9');

/** Flecks that cross the tile with the current, and wrap round. */
function running(flow: Direction, flecks: readonly (readonly [string, number, number])[], speed = 1): GroundLook {
  const { x, y } = STEPS[flow];
  const frame = (_: unknown, at: number): string =>
    flecks
      .map(([ink, left, top]) => {
        const moved = 2 * at * speed;
        return `${ink} ${((left + x * moved + 32) % 16) - 3} ${((top + y * moved) % 16) - 7}`;
      })
      .join(' | ');
  return { ...POOL, details: EDDIES, ripples: Array.from({ length: FRAMES }, frame).map((recipe) => flat(recipe)) };
}

const river = (flow: Direction): GroundLook =>
  running(flow, [
    [flow === 'south' ? '∙ 9' : '- 9', 3, 2],
    ['· 9', 11, 11],
    ['· 3', 3, 0],
  ]);

export const JUNGLE_GROUNDS: Readonly<Record<string, GroundLook>> = {
  moss: {
    colour: 0,
    rank: 6.2,
    pattern: flat('· 2 -1 -5 | · 2 8 2'),
    details: flats('" 2 2 3', ', 2 3 -3 | , 2 6 -4', '" 2 8 8 | · 10 2 0', '· 2 4 -2 | · 2 11 6'),
  },
  clover: {
    colour: 0,
    rank: 6.3,
    pattern: flat('∙ 2 -1 -5 | ∙ 2 8 2 | · 2 3 6 | · 2 11 -4'),
    details: flats('♣ 2 2 0', '" 2 2 3 | · 14 9 -2', "` 6 3 4 | ' 6 9 9", '" 10 7 7'),
  },
  'temple-floor': {
    colour: 8,
    pattern: flat('─ 0 0 8 | ─ 0 9 8 | │ 0 13 0 | - 7 0 -7'),
    details: flats('" 2 8 8 | · 10 9 4', '/ 0 3 1 | ∙ 2 0 5', '~ 2 1 11'),
  },
  'grotto-floor': { colour: 0, rank: 4.5, pattern: flat('· 8 0 -4 | · 8 9 3'), details: flats('~ 8 4 6', '∙ 3 6 0') },
  mud: {
    colour: 6,
    rank: 2.8,
    pattern: flat('~ 0 0 2 | ~ 0 9 10 | · 8 10 -4'),
    details: flats('° 8 3 7', '▬ 8 5 -2'),
  },
  floodwater: { ...POOL, pattern: flat('~ 6 0 2 | · 3 9 3'), details: flats('" 2 8 8', '° 9 6 6') },
  basin: { colour: 8, rank: 0.6, isLiquid: true, isDark: true },
  rainwater: { ...POOL, colour: 3, details: flats('° 11 6 6', '~ 11 2 2 | ~ 11 9 9') },
  'river-south': river('south'),
  'river-east': river('east'),
  'river-west': river('west'),
  rapids: {
    ...running(
      'south',
      [
        ['v 15', 4, 0],
        ['v 11', 12, 8],
        ['∙ 15', 12, 2],
      ],
      2,
    ),
    colour: 9,
  },
};

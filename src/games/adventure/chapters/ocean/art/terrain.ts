import { DIRECTIONS, STEPS, type Direction } from '../../../../../core/grid.ts';
import { swap } from '../../../../../glyphs/palette.ts';
import { figure, figures, flat, flats, type Sprite } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import type { GroundLook } from '../../../scene/sprites/ground.ts';
import { flame, still, wild, type SceneryLook } from '../../../scene/sprites/scenery-look.ts';

const ICY_BANK = swap({ 6: 11, 0: 3 });

/** A chevron of dots that runs across the tile, and joins up with the next tile's. */
function current(flow: Direction): GroundLook {
  const { x, y } = STEPS[flow];
  const dot = (run: number, side: number): string => {
    const along = run - 2 * Math.abs(side);
    return `∙ ${side === 0 ? 11 : 9} ${5 + x * along + 2 * y * side} ${y * along + 2 * x * side}`;
  };
  const ripples = [-5, -3, -1, 1, 3, 5, 7, 9].map((run) => flat(...[-2, -1, 0, 1, 2].map((side) => dot(run, side))));
  return { colour: 1, rank: 1.5, isLiquid: true, ripples };
}

/** A wall of blocks. Its top shows everywhere, and its face where the wall ends to the south. */
function bluff(top: string, face: string, marks: readonly string[]): SceneryLook {
  const RIMS = ['─ 0 0 -7 | ─ 0 9 -7', '│ 0 14 0', '─ 0 0 8 | ─ 0 9 8', '│ 0 -4 0'];
  const made = new Map<number, Sprite>();
  const joined = (around: number, roll = 0): Sprite => {
    const mark = (roll >>> 8) % marks.length;
    const key = around + 16 * mark;
    const rims = RIMS.filter((_, side) => (around & (1 << side)) === 0);
    if (!made.has(key)) made.set(key, flat(top, marks[mark]!, ...(around & 4 ? [] : [face]), ...rims));
    return made.get(key)!;
  };
  return { frames: [joined(0)], joined };
}

const ICEBERGS = figures(
  '▲ 3 10 5 | ▲ 3 8 0 | ▲ 11 1 5 | ▲ 11 3 0 | ▄ 11 5 0 | ▲ 11 7 -4 | ▲ 15 5 -6 | ▲ 15 3 -1 | ▲ 3 8 5',
  '▄ 11 1 0 | ▄ 3 8 0 | ▲ 11 2 -3 | ▲ 15 1 0 | ▲ 15 3 -7 | ▲ 11 9 -1 | ▲ 15 10 -3 | ▲ 11 5 5 | ∙ 15 0 5',
);
/** Taller than a tile, so that neighbours overlap into a ridge. */
const PEAKS = figures(
  '█ 9 8 0 | █ 11 1 0 | ▲ 11 -2 5 | ▲ 9 13 5 | ▲ 9 9 -7 | ▲ 11 2 -7 | ▄ 11 4 -11 | ▲ 15 5 -13 | ▲ 15 3 -9 | ▲ 1 9 5 | / 15 1 -1 | \\ 1 8 -4',
  '▄ 9 9 0 | ▄ 11 0 0 | █ 11 1 -3 | ▲ 15 2 -12 | ▌ 9 8 -1 | ▲ 11 11 -2 | ▲ 15 11 -5 | ▲ 1 11 5 | ! 15 0 -1 | ▲ 9 5 5',
  '▄ 11 -1 0 | ▄ 9 9 0 | █ 9 8 -2 | ▌ 11 6 -2 | ▲ 15 8 -12 | ▲ 11 6 -8 | ▲ 15 0 -3 | ▲ 11 1 0 | ▲ 1 10 5 | / 15 4 1',
);
const BUSH = '♥ 3 1 3 | ♥ 3 10 3 | ♠ 2 5 3 | ♠ 2 2 1 | ♣ 2 8 1 | ▬ 15 3 -4 | ▬ 15 8 -5';
const PLANKS = '█ 4 0 0 | █ 4 9 0 | ─ 6 0 -6 | ─ 6 9 -6 | ─ 6 0 -5 | ─ 6 9 -5 | ─ 0 0 -1 | ─ 0 9 -1';

export const OCEAN_TERRAIN_ART: Pick<Art, 'grounds' | 'scenery'> = {
  grounds: {
    snow: {
      colour: 15,
      rank: 7.5,
      bank: ICY_BANK,
      details: flats('~ 11 2 7 | · 11 9 -4', '/ 11 5 0 | · 11 10 3', '· 7 1 -3 | · 11 9 4', '~ 11 8 3 | ~ 7 3 9'),
    },
    tundra: {
      colour: 3,
      rank: 6.8,
      details: flats(
        '" 10 2 3 | · 15 9 3',
        '· 11 2 0 | · 15 10 -5',
        '" 2 1 2 | " 10 9 9',
        '▬ 15 4 0 | - 15 7 0 | · 15 0 -3',
      ),
    },
    shingle: {
      colour: 7,
      rank: 4.2,
      bank: swap({ 6: 8 }),
      details: flats('∙ 8 1 -3 | ∙ 15 9 3', '• 8 3 3 | · 15 3 1 | · 8 10 -5', '· 8 0 -2 | ∙ 6 9 4 | · 15 6 -4'),
    },
    'fur-floor': { colour: 7, pattern: flat('" 15 1 1 | " 15 10 9 | · 8 9 -4 | · 8 1 4') },
    ...Object.fromEntries(DIRECTIONS.map((flow) => [`current-${flow}`, current(flow)])),
  },
  scenery: {
    fir: wild(
      '■ 6 5 5 | ▲ 3 1 2 | ▲ 3 9 2 | ▀ 3 4 6 | ▲ 3 2 -3 | ▲ 3 8 -3 | ▲ 15 1 1 | ▲ 3 3 2 | ▲ 15 3 -4 | ■ 3 5 -3 | ▲ 15 5 -9 | ▲ 3 7 -7 | ~ 0 7 6 | ~ 0 7 1',
    ),
    'cloudberry-bush': wild(BUSH, '• 12 1 1 | • 12 9 0 | • 12 6 4 | ∙ 14 1 0 | ∙ 14 9 -1 | ∙ 14 6 3'),
    'bare-cloudberry-bush': wild(BUSH),
    iceberg: { frames: [ICEBERGS[0]!], isWild: true, joined: (_around, roll = 0) => ICEBERGS[(roll >>> 9) % 2]! },
    'ice-peak': {
      frames: [PEAKS[0]!],
      isWild: true,
      joined: (_around, roll = 0) => PEAKS[(roll >>> 9) % PEAKS.length]!,
    },
    'ice-cliff': bluff(
      '█ 11 0 0 | █ 11 9 0',
      '▄ 3 0 0 | ▄ 3 9 0 | ─ 15 0 -1 | ─ 15 9 -1 | ▼ 15 0 3 | ▼ 11 6 3 | ▼ 15 11 2 | ─ 1 0 7 | ─ 1 9 7',
      ['/ 15 2 -4 | · 3 10 2', '~ 15 3 1 | ~ 3 9 9', '∙ 15 10 -5 | \\ 3 2 0', '▲ 15 8 -3 | · 3 1 3'],
    ),
    'ice-crystal': wild(
      '♦ 9 1 3 | ♦ 9 10 2 | ▲ 9 10 -1 | ▲ 11 5 -6 | ■ 11 5 -1 | ■ 9 6 3 | ▼ 11 5 4 | ! 15 4 -2 | ∙ 15 0 2',
    ),
    driftwood: { frames: [figure('▬ 6 2 0 | ▬ 6 8 -1 | / 6 9 -4 | - 14 3 2 | ∙ 4 10 2')], isWild: true },
    hull: bluff(PLANKS, '▄ 6 0 0 | ▄ 6 9 0 | ─ 0 0 0 | ─ 0 9 0 | ─ 4 0 4 | ─ 4 9 4 | ∙ 7 1 2 | ∙ 7 10 2', [
      '· 7 1 -5',
      '· 7 10 2',
    ]),
    mast: still(
      '│ 6 5 -1 | │ 6 5 -16 | ─ 6 0 -19 | ─ 6 9 -19 | ▀ 7 1 -11 | ▀ 15 8 -11 | ▼ 7 1 -8 | ▼ 15 10 -9 | ► 12 9 -22',
    ),
    'whale-rib': wild('( 15 3 3 | ( 15 4 3 | ( 15 3 -3 | ( 15 4 -3 | / 15 6 -10 | / 15 7 -10 | • 7 5 6'),
    lantern: { ...still('│ 8 5 -1 | ▬ 8 5 -16 | ■ 6 5 -9 | ■ 6 6 -9'), flames: flame(5, -9) },
    'fish-rack': still('│ 6 -2 -1 | │ 6 13 -1 | ─ 6 1 -7 | ─ 6 8 -7 | ♦ 11 2 -2 | ▲ 9 2 2 | ♦ 7 9 -2 | ▲ 8 9 2'),
  },
};

import { swap } from '../../../../../glyphs/palette.ts';
import { figure, flat, flats } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { flame, still, swaying, wild, type SceneryLook } from '../../../scene/sprites/scenery-look.ts';
import { GROUND_LOOKS } from '../../base/art/grounds.ts';

export const DESERT_GROUNDS: Art['grounds'] = {
  // Ripples on every tile take the glare off the yellow.
  dune: {
    colour: 14,
    rank: 4.2,
    pattern: flat('~ 6 0 1 | ~ 6 7 2 | ~ 6 4 9 | ~ 6 11 10 | ~ 6 0 2 | ~ 6 11 11 | · 6 11 -2 | · 6 -2 6'),
    details: flats('~ 6 9 6 | · 6 2 -2', '~ 15 5 8', '~ 6 1 13 | · 6 8 6', '~ 6 2 5'),
  },
  hardpan: {
    colour: 6,
    rank: 3.5,
    details: flats(
      '~ 4 2 4 | ` 4 8 5 | · 14 9 4',
      '⌐ 4 4 0',
      '· 14 0 -3 | · 4 9 3',
      '~ 14 5 9',
      '· 4 2 2 | - 4 8 -3',
      '· 14 8 -4 | · 14 2 3',
    ),
  },
  'caravan-road': {
    colour: 7,
    rank: 3.2,
    pattern: flat('- 8 0 0 | - 8 9 8 | · 8 4 -4 | · 8 13 4'),
    details: flats('~ 14 2 10 | · 6 9 -3', '∙ 6 9 -3 | · 15 1 3', '~ 6 8 3', '- 15 1 -6 | · 8 3 4'),
  },
  quicksand: {
    colour: 8,
    rank: 2.8,
    isLiquid: true,
    shore: swap({ 9: 6 }),
    pattern: flat('~ 6 1 3 | · 6 10 -4 | ~ 6 8 12'),
    details: flats('○ 6 5 0 | ∙ 0 5 0', '@ 6 5 0', '~ 14 4 8', '° 14 3 4 | ∙ 6 9 2'),
  },
  basalt: {
    colour: 0,
    rank: 5.25,
    pattern: flat('- 8 0 -4 | · 8 10 4'),
    details: flats('⌐ 8 4 2', '~ 4 3 9 | · 12 6 2', '/ 8 7 0 | · 8 1 3', '· 4 2 2 | · 8 9 -3'),
  },
  'sun-tiles': {
    colour: 1,
    pattern: flat('─ 0 0 8 | ─ 0 9 8 | │ 0 14 0 | ∙ 6 14 8 | · 9 5 0'),
  },
  'false-water': { ...GROUND_LOOKS.water!, details: flats('~ 9 2 2 | ~ 14 9 9', '~ 9 6 5 | · 14 0 4') },
};

const MESA_TOP = '█ 4 0 -6 | █ 4 9 -6 | ▄ 4 0 0 | ▄ 4 9 0';
const MESA_SPECKS = ['· 6 2 -8 | · 6 9 -3', '~ 6 4 -1', '· 12 9 -8', '- 6 2 -4 | · 0 9 -8'];
const MESA_EDGES = [
  '─ 0 0 -14 | ─ 0 9 -14 | ─ 12 0 -13 | ─ 12 9 -13',
  '│ 0 14 -6 | │ 0 14 0',
  '',
  '│ 0 -4 -6 | │ 0 -4 0',
];
const MESA_FACE =
  "█ 6 0 0 | █ 6 9 0 | ─ 12 0 -8 | ─ 12 9 -8 | ─ 14 0 -7 | ─ 14 9 -7 | ─ 4 0 -3 | ─ 4 9 -2 | ▬ 4 0 0 | ▬ 4 6 1 | ▬ 4 11 0 | ▬ 0 0 5 | ▬ 0 6 5 | ▬ 0 11 5 | ~ 4 1 12 | ~ 4 9 12 | ! 0 2 0 | ' 0 10 3";

/** By neighbours, and then by speck. */
const MESAS = Array.from({ length: 16 }, (_, around) =>
  MESA_SPECKS.map((specks) => {
    const edges = MESA_EDGES.filter((edge, side) => edge && !(around & (1 << side)));
    return flat(MESA_TOP, around & 4 ? specks : MESA_FACE, ...edges);
  }),
);

const WALL_TOP = figure('█ 14 0 -4 | █ 14 9 -4 | ▄ 14 0 0 | ▄ 14 9 0 | ─ 6 0 -4 | ─ 6 9 4 | : 6 4 0 | · 15 1 -8');
const WALL_FACE = figure(
  '▀ 14 0 -4 | ▀ 14 9 -4 | ▄ 6 0 -4 | ▄ 6 9 -4 | ▄ 6 0 0 | ▄ 6 9 0 | - 15 1 -10 | ─ 4 0 2 | ─ 4 9 2 | ─ 4 0 7 | ─ 4 9 7 | ∙ 4 2 -2 | ∙ 4 2 0 | ∙ 4 9 4 | - 14 8 -1 | - 14 1 4',
);

const stake = (x: number, y: number): string =>
  `▲ 0 ${x - 1} ${y - 9} | ▲ 14 ${x} ${y - 9} | ■ 4 ${x} ${y - 2} | ■ 4 ${x} ${y + 4} | ! 6 ${x - 1} ${y + 1}`;
const STAKES = figure(stake(-1, 0), stake(5, -1), stake(11, 0), '─ 10 0 1 | ─ 10 9 1');
const STAKE_ROW = figure(stake(5, -8), '_ 0 5 -12', stake(5, 0));

function beam(recipe: string): SceneryLook {
  const frames = [15, 14].map((core) => flat(recipe.replaceAll('#', String(core))));
  return { frames, flames: [frames[0]!, frames[0]!, frames[0]!, frames[1]!] };
}
const ACROSS =
  '─ 14 -5 -3 | ─ 14 4 -3 | ─ 14 13 -3 | ─ # -5 -2 | ─ # 4 -2 | ─ # 13 -2 | ─ 14 -5 -1 | ─ 14 4 -1 | ─ 14 13 -1';
const ALONG = '│ 14 4 -5 | │ 14 6 -5 | │ # 5 -5 | │ 14 4 2 | │ 14 6 2 | │ # 5 2';

export const DESERT_SCENERY: Art['scenery'] = {
  mesa: { frames: [MESAS[0]![0]!], joined: (around, roll = 0) => MESAS[around]![(roll >>> 8) % MESA_SPECKS.length]! },
  sandstone: { frames: [WALL_FACE], joined: (around) => (around & 4 ? WALL_TOP : WALL_FACE) },
  palisade: { frames: [STAKES], joined: (around) => (around & 10 ? STAKES : STAKE_ROW) },
  'sun-pillar': still(
    '▬ 6 2 4 | ▬ 6 9 4 | ▬ 6 5 4 | █ 6 5 -3 | ▌ 14 5 -3 | ▀ 6 5 -9 | ■ 14 3 -12 | ▲ 14 5 -19 | ▲ 6 7 -19 | ▲ 14 6 -20 | ∙ 4 5 -10 | ° 4 5 -1 | = 4 5 1',
  ),
  rib: still('( 15 -1 -1 | ( 15 0 -1 | ( 7 1 -1 | / 15 2 -9 | / 15 3 -9 | ~ 15 8 -7 | ~ 7 9 -6 | ▬ 15 1 4 | ∙ 7 4 6'),
  awning: still(
    '│ 6 -3 0 | │ 6 13 0 | ▄ 6 0 0 | ▄ 6 9 0 | • 10 0 0 | • 12 5 0 | • 14 10 0 | ▀ 12 0 -6 | ▀ 15 9 -6 | • 12 -2 -7 | • 12 3 -7 | • 15 7 -7 | • 15 12 -7 | _ 4 0 1 | _ 4 9 1',
  ),
  'fire-bowl': { ...still('▲ 8 5 5 | ▼ 7 3 0 | ▼ 8 7 0 | ▬ 7 2 -5 | ▬ 8 8 -5 | ▬ 4 5 -6'), flames: flame(5, -8) },
  'date-palm': wild(
    '│ 6 5 0 | │ 4 7 0 | │ 6 6 -5 | = 4 5 3 | ∩ 2 -1 -9 | ∩ 2 11 -9 | ⌐ 10 0 -12 | ¬ 10 10 -12 | ⌐ 10 1 -15 | ¬ 10 9 -15 | ♣ 10 5 -14 | \\ 10 1 -17 | / 10 9 -17 | • 12 3 -8 | • 12 8 -8 | ∙ 14 3 -9 | ∙ 14 8 -7',
  ),
  'dead-tree': wild('│ 8 5 -1 | Y 7 5 -6 | \\ 7 0 -9 | / 8 10 -10 | ⌐ 7 10 -3 | ` 8 3 -10 | ▬ 8 5 5'),
  'red-rock': wild(
    '▬ 4 1 4 | ▬ 4 10 4 | ♠ 4 8 1 | ■ 4 2 2 | ■ 4 6 3 | ▬ 12 3 -4 | ■ 12 3 0 | • 12 7 -3 | - 14 2 -3 | - 0 8 4',
  ),
  'ruby-seam': wild(
    '▬ 8 1 4 | ▬ 8 10 4 | ♠ 8 1 1 | ♠ 8 9 1 | ■ 8 5 2 | ♦ 5 6 -4 | ♦ 13 4 -5 | ♦ 13 0 1 | ♦ 5 11 0 | ♦ 13 10 0 | · 15 3 -7 | · 15 9 -1',
  ),
  'desert-rose': wild('▬ 4 5 4 | ♦ 5 1 2 | ♦ 5 9 2 | ♣ 13 5 0 | ♦ 13 5 -3 | ∙ 15 5 -1 | · 15 1 1'),
  scrub: swaying('v 2 3 4 | " 2 7 9 | ` 10 2 9', 'v 2 3 4 | " 2 8 9 | \' 10 3 7'),
  skull: swaying("▬ 0 5 3 | ■ 15 5 2 | ∙ 0 3 1 | ∙ 0 6 1 | ` 15 1 4 | ' 15 10 3 | ∙ 15 5 6"),
  'ember-bloom': { ...swaying('v 4 5 4 | : 4 5 5'), flames: flame(5, -3) },
  'lava-glow': swaying('∙ 14 5 2', '• 14 5 1', '○ 14 5 0 | ∙ 15 5 0', '· 14 1 -2 | · 14 9 -3 | · 15 5 -6'),
  'beam-across': beam(ACROSS),
  'beam-along': beam(ALONG),
  'beam-cross': beam(`${ACROSS} | ${ALONG}`),
};

import { ramp, swap } from '../../../../../glyphs/palette.ts';
import { figures, flat, flats } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { still, type SceneryLook } from '../../../scene/sprites/scenery-look.ts';

const SOUTH = 4;

/** A wall shows its face where there is ground before it, and otherwise its top. */
function wall(top: string, face: string): SceneryLook {
  const [above, front] = [flat(top), flat(face)];
  return { frames: [front], joined: (like, _roll, isOverGround) => (isOverGround && !(like & SOUTH) ? front : above) };
}

const bricks = (stone: number, mortar: number, glint: number): string =>
  `█ ${stone} 0 0 | █ ${stone} 9 0 | ─ ${mortar} 0 0 | ─ ${mortar} 9 0 | ─ ${mortar} 0 8 | ─ ${mortar} 9 8 | : ${mortar} 1 -4 | ∙ ${mortar} 1 -5 | : ${mortar} 9 4 | ∙ ${mortar} 9 3 | - ${glint} 7 -7 | - ${glint} 3 1`;

const courses = (stone: number, cap: number, glint: number): string =>
  `█ ${stone} 0 0 | █ ${stone} 9 0 | ▬ ${cap} 0 -8 | ▬ ${cap} 11 -8 | ▬ ${cap} 5 -8 | ─ 0 0 -3 | ─ 0 9 -3 | ─ 0 0 2 | ─ 0 9 2 | ─ 0 0 8 | ─ 0 9 8 | ' 0 2 4 | ' 0 10 10 | - ${glint} 8 -2`;

export const DUNGEON_GROUNDS: Art['grounds'] = {
  lava: {
    colour: 12,
    rank: 0.8,
    isLiquid: true,
    shore: ramp('4 1 2 3 4 5 4 7 8 14 10 11 12 13 14 15'),
    details: flats('~ 14 1 1 | ~ 4 9 8 | ∙ 14 9 -3', '~ 14 2 7 | ~ 14 8 6 | ~ 4 9 0 | · 15 3 1'),
  },
  pit: { colour: 0, rank: 0.6, isLiquid: true, shore: swap({ 6: 1, 9: 0 }), details: flats('· 1 5 2') },
  'stone-bridge': { colour: 7, pattern: flat(bricks(7, 8, 15)) },
  'barrow-floor': {
    colour: 8,
    rank: 5.1,
    pattern: flat('· 0 -3 -7 | - 0 0 8 | · 0 6 1'),
    details: flats('~ 0 5 6', '· 7 3 -2 | · 7 9 3', '" 2 3 5 | · 2 9 3', '· 7 9 -3'),
  },
  'volcano-floor': { colour: 0, rank: 5.2, details: flats('~ 8 5 6', '· 4 3 -2 | · 4 9 3', '· 8 2 2 | · 12 8 -2') },
  'glacier-floor': {
    colour: 15,
    rank: 5.3,
    bank: swap({ 0: 3, 6: 11 }),
    details: flats('~ 11 2 7 | · 11 9 -4', '· 7 3 -2 | · 11 9 3', '~ 7 7 3'),
  },
  'cave-floor': {
    colour: 6,
    rank: 5.4,
    details: flats('∙ 8 3 3 | · 4 10 -5', '" 2 3 5 | · 10 9 3', '· 4 0 -2 | · 0 9 4'),
  },
  'spike-trap': {
    colour: 0,
    pattern: flat(
      '▄ 7 1 -7 | ▄ 7 8 -7 | ▄ 7 1 -1 | ▄ 7 8 -1 | • 0 1 -4 | • 0 9 -4 | • 0 1 3 | • 0 9 3 | ∙ 4 1 -3 | ∙ 4 9 4',
    ),
  },
  'lava-vent': {
    colour: 0,
    rank: 5.2,
    pattern: flat('O 8 2 1 | O 8 9 1 | ☻ 8 5 1 | ▬ 4 4 -2 | ▬ 4 7 -2 | • 12 4 0 | • 12 7 0 | ∙ 14 5 0'),
  },
};

export const DUNGEON_SCENERY: Art['scenery'] = {
  'barrow-wall': wall(bricks(7, 8, 15), `${courses(3, 7, 11)} | " 2 1 2 | ' 10 9 2`),
  'volcano-wall': wall(bricks(8, 0, 7), courses(4, 8, 12)),
  'glacier-wall': wall(
    '█ 3 0 0 | █ 3 9 0 | / 11 2 -2 | / 11 9 3 | ─ 1 0 8 | ─ 1 9 8 | │ 1 13 0 | · 15 5 -5',
    '█ 9 0 0 | █ 9 9 0 | ▄ 1 0 0 | ▄ 1 9 0 | ▬ 3 0 -8 | ▬ 3 11 -8 | ▬ 3 5 -8 | ▼ 11 0 -1 | ▼ 15 5 -3 | ▼ 11 10 0 | ─ 15 0 -4 | ─ 15 9 -4',
  ),
  'cave-wall': wall(
    '█ 8 0 0 | █ 8 9 0 | ∞ 7 1 -5 | ∞ 7 9 3 | ~ 0 0 8 | ~ 0 9 1 | ( 0 7 3 | · 10 3 3 | " 2 10 -1',
    '█ 0 0 0 | █ 0 9 0 | ▀ 8 0 0 | ▀ 8 9 0 | ☻ 8 0 2 | ☻ 8 9 3 | ▄ 8 1 -3 | ▄ 8 9 -2 | ∞ 7 1 -2 | ∞ 7 9 0 | " 10 2 -1 | ! 2 8 -2 | " 2 11 -1',
  ),
  headstone: still(
    '☻ 7 3 -3 | ☻ 7 6 -3 | ▄ 7 3 -6 | ▄ 7 6 -6 | ▄ 7 3 -2 | ▄ 7 6 -2 | ≡ 8 5 -1 | ▬ 2 1 4 | ▬ 2 10 4 | " 10 2 8',
  ),
  'obsidian-spire': still('▲ 4 10 5 | ▲ 4 8 0 | ▲ 8 1 5 | ▲ 8 3 0 | ▄ 8 5 0 | ▲ 8 5 -6 | ▲ 4 8 5 | / 7 2 -1'),
  'ice-spire': still(
    '▲ 3 10 5 | ▲ 3 8 0 | ▲ 11 1 5 | ▲ 11 3 0 | ▄ 11 5 0 | ▲ 11 7 -4 | ▲ 15 5 -6 | ▲ 15 3 -1 | ▲ 3 8 5',
  ),
  lanterncap: {
    ...still('▄ 7 5 -1 | ▌ 15 5 0'),
    flames: [
      flat(
        '▬ 3 0 -4 | ▬ 3 12 -4 | ▬ 3 6 -4 | ▬ 11 1 -7 | ▬ 11 10 -7 | ▬ 11 6 -7 | ▬ 11 3 -10 | ▬ 11 8 -10 | ∙ 15 2 -6 | ∙ 15 8 -8',
      ),
    ],
  },
  'spore-pod': still(
    '▬ 7 6 4 | ☻ 5 2 0 | ☻ 5 8 0 | ☻ 13 5 -2 | ■ 13 5 -1 | ■ 13 2 0 | ∙ 10 2 -2 | ∙ 10 8 1 | ∙ 10 6 -4',
  ),
  'old-bones': { frames: [flat('• 15 1 -2 | · 0 1 -2 | - 7 8 4 | : 15 5 4 | : 15 11 4')], isWild: true },
};

export const OUTBURSTS: Art['hazards'] = {
  'spike-trap': figures('↑ 15 1 -7 | ↑ 15 9 -7 | ↑ 15 1 1 | ↑ 15 9 1', '▲ 7 1 -5 | ▲ 7 9 -5 | ▲ 7 1 2 | ▲ 7 9 2'),
  'lava-vent': figures('♠ 12 1 0 | ♠ 12 10 1 | ♠ 14 5 -3 | ♦ 15 5 2', '♦ 12 1 -5 | ♦ 4 10 -3 | • 14 5 -8'),
  'spore-pod': figures('☼ 10 1 -2 | ☼ 2 9 2 | ∙ 13 9 -6', '° 10 0 0 | ° 2 10 4 | ∙ 10 5 -8'),
};

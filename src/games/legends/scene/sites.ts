// What stands on the map of Monsters and Heroes.
import { drawing, type Sprite } from '../../../glyphs/sprite.ts';
import type { Site } from '../rules/party/state.ts';
import { STALL } from './props.ts';

const SIGNPOST = drawing('box 6 0 -4 3 8', 'box 6 0 -13 16 14 | box 14 0 -19 16 1 | ? 15 0 -13');

const SITES: Readonly<Partial<Record<Site['id'], Sprite>>> = {
  bazaar: STALL,
  smithy: drawing(
    'box 8 0 -2 14 3 | box 8 0 -6 6 6 | box 7 1 -10 16 4 | line 7 -7 -11 -11 -11 2 | box 15 1 -12 16 1',
    'line 6 1 -16 9 -20 2 | box 7 -1 -17 5 6',
    '∙ 14 -7 -16 | ∙ 12 -9 -19',
  ),
  apothecary: drawing(
    'oval 15 -4 -7 14 13 | bowl 12 -4 -4 12 6 | box 15 -4 -15 4 5 | box 6 -4 -18 6 2',
    'peak 15 7 -6 11 12 | box 10 7 -2 9 4 | box 6 7 -13 4 3',
  ),
  scribe: drawing(
    'box 5 0 -7 24 13 | both box 15 5 -9 9 12 | both box 9 5 -12 6 1 | both box 9 5 -9 6 1 | both box 9 5 -6 6 1',
    'line 11 6 -12 11 -20 2',
  ),
  shrine: drawing('both box 7 7 -9 4 16 | box 15 0 -18 22 3 | box 8 0 -1 22 2', '♦ 11 0 -9 | ∙ 15 0 -10'),
  camp: drawing(
    'peak 15 -3 -9 20 17 | peak 7 0 -6 12 11 | peak 0 -3 -4 6 8',
    'box 6 10 -1 8 2 | peak 12 10 -6 7 8 | peak 14 10 -4 3 4',
  ),
  chest: drawing(
    'dome 6 0 -12 18 6 | box 6 0 -5 18 8 | box 0 0 -9 18 1 | both box 14 6 -7 2 12 | box 14 0 -8 4 4 | · 0 0 -7',
  ),
  elite: drawing(
    'both line 15 7 -15 11 -21 2',
    'oval 5 0 -9 22 17 | both box 14 5 -11 5 2 | both line 0 2 -12 8 -14 1 | box 0 0 -5 12 3 | both fang 15 4 -4 3 4',
  ),
};

/** Events look alike until the party comes to them. */
export function siteSprite(id: Site['id']): Sprite {
  return SITES[id] ?? SIGNPOST;
}

export const LAIR = drawing(
  'dome 8 0 -9 26 18 | dome 0 0 -6 16 12 | both box 12 3 -7 3 2 | both fang 15 5 -11 2 3',
  'box 14 0 -18 10 2 | both peak 14 4 -21 3 4 | peak 14 0 -21 3 5',
);

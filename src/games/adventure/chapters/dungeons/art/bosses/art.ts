import type { Art } from '../../../../scene/sprites/art.ts';
import { FUSE_ART } from '../../../void/art/fuse.ts';
import { LABYRINTH_ART } from './labyrinth.ts';
import { MOVABLE_TYPE_ART } from './movable-type.ts';
import { PLOT_ART } from '../../../void/art/plot.ts';
import { SERPENT_ART } from './serpent.ts';
import { THIEF_ART } from './thief.ts';
import { WATERMARK_ART } from '../../../void/art/watermark.ts';
import { WORDLOCK_ART } from './wordlock.ts';

const PARTS: readonly Partial<Art>[] = [
  WORDLOCK_ART,
  SERPENT_ART,
  LABYRINTH_ART,
  MOVABLE_TYPE_ART,
  THIEF_ART,
  FUSE_ART,
  WATERMARK_ART,
  PLOT_ART,
];
const KINDS = ['bosses', 'creatures', 'props', 'grounds', 'scenery', 'conditions'] as const;

export const SET_PIECE_ART: Partial<Art> = Object.fromEntries(
  KINDS.map((kind) => [kind, Object.assign({}, ...PARTS.map((part) => part[kind])) as object]),
);

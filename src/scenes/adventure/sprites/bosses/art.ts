import type { Art } from '../art.ts';
import { SERPENT_ART } from './serpent.ts';
import { WORDLOCK_ART } from './wordlock.ts';

const PARTS: readonly Partial<Art>[] = [WORDLOCK_ART, SERPENT_ART];
const KINDS = ['bosses', 'creatures', 'props', 'grounds', 'scenery', 'conditions'] as const;

export const SET_PIECE_ART: Partial<Art> = Object.fromEntries(
  KINDS.map((kind) => [kind, Object.assign({}, ...PARTS.map((part) => part[kind])) as object]),
);

import { CITY_FACE } from '../city/face.tsx';
import { CASUAL_FACE, GROUPS_FACE } from './co-op.tsx';
import type { ModeFace } from './face.ts';
import { FREE_FOR_ALL_FACE } from './free-for-all.ts';
import { TRIBES_FACE } from './tribes.tsx';

/** By mode id. */
export const FACES: Readonly<Record<string, ModeFace>> = {
  city: CITY_FACE,
  casual: CASUAL_FACE,
  groups: GROUPS_FACE,
  'free-for-all': FREE_FOR_ALL_FACE,
  tribes: TRIBES_FACE,
};

import { CITY_FACE } from '../city/face.tsx';
import type { ModeFace } from './face.ts';
import { PARTY_FACE } from './party.tsx';
import { TRIBES_FACE } from './tribes.tsx';

/** By mode id. */
export const FACES: Readonly<Record<string, ModeFace>> = {
  city: CITY_FACE,
  casual: PARTY_FACE,
  groups: PARTY_FACE,
  tribes: TRIBES_FACE,
};

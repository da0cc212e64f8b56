import { CITY_FACE } from '../city/face.tsx';
import type { ModeFace } from './face.ts';

/** By mode id. */
export const FACES: Readonly<Record<string, ModeFace>> = { city: CITY_FACE };

import type { ModeFace } from './face.ts';

export const FREE_FOR_ALL_FACE: ModeFace = {
  ghostNote: () => 'You watch as a ghost.',
  costOfLeaving: ({ hero }) =>
    hero.fate ? undefined : 'You will be out of this match, with no reward, and cannot come back to it.',
};

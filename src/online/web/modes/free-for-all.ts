import { prizeAmong } from '../../../games/adventure/chapters/free-for-all/rules/falls.ts';
import type { FreeForAllDetail } from '../../../games/adventure/chapters/free-for-all/rules/report.ts';
import type { ModeFace } from './face.ts';

export const FREE_FOR_ALL_FACE: ModeFace = {
  terms: ({ mode }) => prizeAmong(mode.seats),
  verdict: ({ mode }) => (mode.detail as FreeForAllDetail | undefined)?.verdict,
  ghostNote: () => 'You watch as a ghost.',
  costOfLeaving: ({ hero }) =>
    hero.fate ? undefined : 'You will be out of this match, with no reward, and cannot come back to it.',
};

import { LAIRS } from '../src/games/legends/content/lairs.ts';
import { LADDER, legendsStudy } from './legends.ts';

export const study = legendsStudy('party', LAIRS, [
  ...LADDER,
  { name: 'changing rows', rung: 'best', forbidden: ['shift'] },
]);

import { CAMPAIGN } from '../src/games/legends/content/campaign.ts';
import { LADDER, legendsStudy } from './legends.ts';

export const study = legendsStudy('valor', CAMPAIGN, [
  ...LADDER,
  { name: 'teleport and recall', rung: 'best', forbidden: ['teleport', 'recall'], least: 10 },
]);

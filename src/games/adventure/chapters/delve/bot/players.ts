import { seconds } from '../../../../../core/time.ts';
import type { Players } from '../../../../../kit/bots/bot.ts';
import { Adventurer } from '../../../bot/adventurer.ts';
import { casual, mindless } from '../../../bot/handicap.ts';
import { TACTICS } from '../../all-tactics.ts';
import { DELVE_CONTENT } from '../content.ts';
import type { DelveView } from '../game.ts';
import { relicsOf } from '../../spelling/relics/relics.ts';
import { choosing } from './choices.ts';
import { plunder } from './plunder.ts';

function milestonesOf({ delve, hero, bout }: DelveView): string[] {
  return [
    `floor:${delve.floor}`,
    ...relicsOf(hero).map(({ id }) => id.replace('-', ':')),
    ...(bout?.state === 'fighting' ? [`boss:${bout.boss}`] : []),
  ];
}

const delver = (seed: string): Adventurer =>
  new Adventurer({ content: DELVE_CONTENT, tactics: TACTICS }, plunder(seed), choosing(seed));

export const DELVERS: Players = {
  best: delver,
  casual: (seed) => casual(delver(seed), seed),
  mindless: (seed) => mindless(delver(seed)),
  milestones: (view) => milestonesOf(view as DelveView),
  tickLimit: seconds(90 * 60),
};

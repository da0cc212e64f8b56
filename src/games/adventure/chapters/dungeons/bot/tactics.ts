import type { Tactics } from '../../../bot/tactic.ts';
import { settingType } from './blocks.ts';
import { flankingChampions } from './champions.ts';
import { delving } from './dungeons.ts';
import { carryingWater } from './labyrinth.ts';
import { pullingLevers } from './levers.ts';
import { chasingTails } from './serpent.ts';
import { trackingThieves } from './thief.ts';

export const tactics: Tactics = {
  places: [delving],
  bosses: [pullingLevers, chasingTails, carryingWater, settingType, trackingThieves, flankingChampions],
};

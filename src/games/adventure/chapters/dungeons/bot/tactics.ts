import type { Tactics } from '../../../bot/tactic.ts';
import { delving } from './dungeons.ts';
import { pullingLevers } from './levers.ts';
import { chasingTails } from './serpent.ts';
import { carryingWater } from './labyrinth.ts';
import { settingType } from './blocks.ts';
import { trackingThieves } from './thief.ts';
import { flankingChampions } from './champions.ts';

export const tactics: Tactics = {
  places: [delving],
  bosses: [pullingLevers, chasingTails, carryingWater, settingType, trackingThieves, flankingChampions],
};

import type { Tactic } from '../tactic.ts';
import { settingType } from './blocks.ts';
import { flankingChampions } from './champions.ts';
import { carryingWater } from './labyrinth.ts';
import { pullingLevers } from './levers.ts';
import { fencingTheNomad } from './nomad.ts';
import { chasingTails } from './serpent.ts';
import { trackingThieves } from './thief.ts';

export const SET_PIECE_TACTICS: readonly (() => Tactic)[] = [
  fencingTheNomad,
  pullingLevers,
  chasingTails,
  carryingWater,
  settingType,
  trackingThieves,
  flankingChampions,
];

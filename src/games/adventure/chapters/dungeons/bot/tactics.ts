import type { Tactic } from '../../../bot/tactic.ts';
import { settingType } from './blocks.ts';
import { flankingChampions } from './champions.ts';
import { layingFuses } from '../../void/bot/fuse.ts';
import { carryingWater } from './labyrinth.ts';
import { pullingLevers } from './levers.ts';
import { fencingTheNomad } from '../../hills/bot/nomad.ts';
import { fencingHoles } from '../../void/bot/plot.ts';
import { chasingTails } from './serpent.ts';
import { trackingThieves } from './thief.ts';
import { findingStones } from '../../void/bot/watermark.ts';

export const SET_PIECE_TACTICS: readonly (() => Tactic)[] = [
  fencingTheNomad,
  pullingLevers,
  chasingTails,
  carryingWater,
  settingType,
  trackingThieves,
  flankingChampions,
  layingFuses,
  findingStones,
  fencingHoles,
];

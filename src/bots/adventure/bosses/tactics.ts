import type { Tactic } from '../tactic.ts';
import { pullingLevers } from './levers.ts';
import { chasingTails } from './serpent.ts';

export const SET_PIECE_TACTICS: readonly (() => Tactic)[] = [pullingLevers, chasingTails];

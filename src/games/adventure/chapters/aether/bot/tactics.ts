import type { Tactics } from '../../../bot/tactic.ts';
import { mirroring } from './question-mark.ts';
import { bracing, guessing } from './winds.ts';

export const tactics: Tactics = { bosses: [mirroring], hazards: [bracing, guessing] };

import type { Tactics } from '../../../bot/tactic.ts';
import { duelling } from './tribes.ts';

export const tactics: Tactics = { places: [duelling] };

import type { Tactics } from '../../../bot/tactic.ts';
import { stalking } from './stalking.ts';

export const tactics: Tactics = { footing: [stalking] };

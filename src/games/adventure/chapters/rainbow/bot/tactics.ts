import type { Tactics } from '../../../bot/tactic.ts';
import { gladiator } from './arena.ts';
import { clashing } from './colours.ts';

export const tactics: Tactics = { bosses: [gladiator], hazards: [clashing] };

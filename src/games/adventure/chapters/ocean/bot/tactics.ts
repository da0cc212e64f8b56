import type { Tactics } from '../../../bot/tactic.ts';
import { seafaring } from './seafaring.ts';
import { skating } from './skating.ts';

export const tactics: Tactics = { footing: [seafaring, skating] };

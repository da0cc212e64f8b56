import type { Tactics } from '../../../bot/tactic.ts';
import { curling, editing, luring, spelling } from './alphabets.ts';

export const tactics: Tactics = { bosses: [editing, curling, luring, spelling] };

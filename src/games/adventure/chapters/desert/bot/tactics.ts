import type { Tactics } from '../../../bot/tactic.ts';
import { desertCraft } from './desert.ts';

export const tactics: Tactics = { places: [desertCraft] };

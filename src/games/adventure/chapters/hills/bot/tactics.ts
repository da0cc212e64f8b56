import type { Tactics } from '../../../bot/tactic.ts';
import { fencingTheNomad } from './nomad.ts';

export const tactics: Tactics = { bosses: [fencingTheNomad] };

import type { Tactics } from '../../../bot/tactic.ts';
import { layingFuses } from './fuse.ts';
import { findingStones } from './watermark.ts';
import { fencingHoles } from './plot.ts';
import { treading } from './fading.ts';

export const tactics: Tactics = { bosses: [layingFuses, findingStones, fencingHoles], hazards: [treading] };

import type { Tactics } from '../../../bot/tactic.ts';
import { treading } from './fading.ts';
import { layingFuses } from './fuse.ts';
import { fencingHoles } from './plot.ts';
import { findingStones } from './watermark.ts';

export const tactics: Tactics = { bosses: [layingFuses, findingStones, fencingHoles], hazards: [treading] };

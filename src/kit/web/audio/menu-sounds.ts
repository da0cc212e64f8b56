import type { Sound } from './sound.ts';

export const MENU_SOUNDS = {
  move: { volume: 0.25, pitch: 660, release: 0.03, wave: 'triangle' },
  choose: { volume: 0.4, pitch: 520, sustain: 0.03, release: 0.08, wave: 'triangle', jump: 260, jumpAt: 0.04 },
  refuse: { volume: 0.4, pitch: 130, sustain: 0.05, release: 0.08, wave: 'saw' },
} as const satisfies Record<string, Sound>;

import type { Sound } from '../../../kit/web/audio/sound.ts';
import type { LegendsEvent } from '../rules/events.ts';
import { MOST_HEROES } from '../rules/hero.ts';
import type { Element } from '../rules/roster.ts';

const EVENTS: Partial<Record<LegendsEvent['type'], Sound>> = {
  moved: { volume: 0.2, pitch: 110, release: 0.04, wave: 'triangle', noise: 0.6 },
  leapt: { volume: 0.35, pitch: 300, sustain: 0.08, release: 0.15, wave: 'sine', slide: 14 },
  hit: { volume: 0.5, pitch: 260, sustain: 0.02, release: 0.1, wave: 'saw', slide: -8, noise: 1.2 },
  dodged: { volume: 0.2, pitch: 700, attack: 0.04, release: 0.08, wave: 'noise', slide: 4 },
  fell: { volume: 0.5, pitch: 200, sustain: 0.08, release: 0.3, wave: 'square', slide: -2, noise: 0.4 },
  drank: { volume: 0.35, pitch: 280, sustain: 0.15, release: 0.08, wave: 'sine', jump: 90, jumpAt: 0.03, repeat: 0.07 },
  equipped: { volume: 0.3, pitch: 900, release: 0.12, wave: 'tan', noise: 0.2 },
  traded: { volume: 0.3, pitch: 990, sustain: 0.05, release: 0.15, wave: 'triangle', jump: 330, jumpAt: 0.06 },
  cleared: { volume: 0.5, pitch: 90, sustain: 0.04, release: 0.2, wave: 'noise' },
  levelled: {
    volume: 0.2,
    pitch: 523,
    sustain: 0.25,
    release: 0.2,
    wave: 'triangle',
    jump: 131,
    jumpAt: 0.08,
    repeat: 0.09,
  },
  alarm: { volume: 0.3, pitch: 147, attack: 0.04, sustain: 0.25, release: 0.2, wave: 'saw', jump: 73, jumpAt: 0.15 },
  won: {
    volume: 0.35,
    pitch: 392,
    sustain: 0.4,
    release: 0.4,
    wave: 'triangle',
    jump: 131,
    jumpAt: 0.12,
    repeat: 0.14,
  },
  lost: { volume: 0.4, pitch: 220, sustain: 0.5, release: 0.6, wave: 'triangle', jump: -30, jumpAt: 0.2, repeat: 0.25 },
  skilled: { volume: 0.35, pitch: 330, attack: 0.02, sustain: 0.06, release: 0.12, wave: 'square', slide: 9 },
  unleashed: { volume: 0.55, pitch: 70, attack: 0.05, sustain: 0.15, release: 0.3, wave: 'saw', slide: -1, noise: 2 },
  healed: { volume: 0.25, pitch: 660, sustain: 0.12, release: 0.2, wave: 'sine', jump: 220, jumpAt: 0.06 },
  undone: { volume: 0.25, pitch: 520, release: 0.1, wave: 'sine', slide: -10 },
};

const SPELLS: Readonly<Record<Element, Sound>> = {
  fire: { volume: 0.5, pitch: 120, attack: 0.03, sustain: 0.1, release: 0.25, wave: 'noise', slide: -1 },
  ice: { volume: 0.3, pitch: 1500, sustain: 0.1, release: 0.2, wave: 'sine', jump: 250, jumpAt: 0.03, repeat: 0.05 },
  lightning: { volume: 0.35, pitch: 800, sustain: 0.1, release: 0.15, wave: 'saw', slide: -20, noise: 3 },
};

const HURT: Sound = { volume: 0.5, pitch: 130, sustain: 0.03, release: 0.14, wave: 'square', slide: -4, noise: 0.8 };

export function soundOf(event: LegendsEvent): Sound | undefined {
  if (event.type === 'hit' && event.element) return SPELLS[event.element];
  return event.type === 'hit' && event.target < MOST_HEROES ? HURT : EVENTS[event.type];
}

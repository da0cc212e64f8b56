import { clamp, distance } from '../../../core/grid.ts';
import { playSound, type Sound } from '../../../kit/web/audio/sound.ts';
import type { AdventureEvent, Cue } from '../engine/events.ts';
import type { SelfView } from '../engine/view/view.ts';
import type { Gallery } from '../scene/gallery.ts';

const CUES: Readonly<Record<Cue, Sound>> = {
  step: { volume: 0.07, pitch: 110, release: 0.025, wave: 'noise', noise: 3 },
  splash: { volume: 0.2, pitch: 420, attack: 0.02, release: 0.14, wave: 'noise', noise: 9, slide: -2 },
  notice: { volume: 0.35, pitch: 520, sustain: 0.03, release: 0.05, wave: 'triangle', slide: 14 },
  warn: { volume: 0.45, pitch: 170, attack: 0.08, sustain: 0.2, release: 0.08, wave: 'saw', slide: 2 },
  shoot: { volume: 0.35, pitch: 700, release: 0.09, wave: 'triangle', slide: -22 },
  beam: { volume: 0.4, pitch: 950, sustain: 0.06, release: 0.16, wave: 'saw', slide: -10 },
  cast: { volume: 0.5, pitch: 240, attack: 0.02, sustain: 0.1, release: 0.25, wave: 'sine', slide: 7 },
  fizzle: { volume: 0.2, pitch: 190, release: 0.04, wave: 'noise', noise: 2 },
  open: { volume: 0.4, pitch: 130, sustain: 0.08, release: 0.06, wave: 'saw', slide: 3, noise: 0.4 },
  unlock: { volume: 0.5, pitch: 880, sustain: 0.08, release: 0.12, wave: 'triangle', jump: 440, jumpAt: 0.07 },
  smash: { volume: 0.55, pitch: 320, sustain: 0.02, release: 0.16, wave: 'noise', noise: 6 },
  talk: {
    volume: 0.3,
    pitch: 260,
    sustain: 0.12,
    release: 0.03,
    wave: 'triangle',
    jump: 70,
    jumpAt: 0.03,
    repeat: 0.06,
  },
  trade: { volume: 0.45, pitch: 1040, sustain: 0.1, release: 0.2, wave: 'triangle', jump: 520, jumpAt: 0.06 },
  equip: { volume: 0.4, pitch: 620, release: 0.12, wave: 'tan', noise: 0.3 },
  craft: { volume: 0.5, pitch: 1250, sustain: 0.12, release: 0.25, wave: 'tan', jump: -300, jumpAt: 0.1 },
  chop: { volume: 0.6, pitch: 150, release: 0.08, wave: 'triangle', slide: -8, noise: 2 },
  mine: { volume: 0.5, pitch: 1400, release: 0.12, wave: 'tan', noise: 1 },
  pick: { volume: 0.3, pitch: 480, release: 0.05, wave: 'sine', slide: 18 },
  plant: { volume: 0.35, pitch: 140, sustain: 0.03, release: 0.07, wave: 'noise', noise: 2 },
  bite: {
    volume: 0.7,
    pitch: 880,
    sustain: 0.14,
    release: 0.05,
    wave: 'square',
    jump: 300,
    jumpAt: 0.04,
    repeat: 0.08,
  },
  blast: { volume: 0.9, pitch: 70, sustain: 0.08, release: 0.45, wave: 'noise', noise: 4, slide: -0.5 },
  block: { volume: 0.5, pitch: 900, release: 0.18, wave: 'tan' },
  roll: { volume: 0.35, pitch: 260, attack: 0.03, release: 0.12, wave: 'noise', noise: 10, slide: 3 },
  counter: { volume: 0.6, pitch: 1175, sustain: 0.05, release: 0.3, wave: 'triangle', jump: 590, jumpAt: 0.05 },
  blink: { volume: 0.35, pitch: 500, sustain: 0.04, release: 0.1, wave: 'sine', slide: 30 },
  burn: { volume: 0.35, pitch: 200, attack: 0.06, sustain: 0.1, release: 0.25, wave: 'noise', noise: 12 },
  freeze: { volume: 0.35, pitch: 1800, sustain: 0.05, release: 0.25, wave: 'triangle', slide: -4, noise: 0.3 },
  heal: { volume: 0.4, pitch: 392, attack: 0.02, sustain: 0.06, release: 0.2, wave: 'sine', jump: 131, jumpAt: 0.07 },
  level: {
    volume: 0.6,
    pitch: 392,
    sustain: 0.4,
    release: 0.35,
    wave: 'triangle',
    jump: 131,
    jumpAt: 0.09,
    repeat: 0.27,
  },
  goal: { volume: 0.35, pitch: 660, sustain: 0.08, release: 0.16, wave: 'sine', jump: 220, jumpAt: 0.07 },
  quest: { volume: 0.55, pitch: 523, sustain: 0.28, release: 0.4, wave: 'triangle', jump: 261, jumpAt: 0.14 },
  halo: { volume: 0.4, pitch: 784, attack: 0.06, sustain: 0.1, release: 0.5, wave: 'sine', jump: 392, jumpAt: 0.12 },
  portal: { volume: 0.5, pitch: 140, attack: 0.05, sustain: 0.2, release: 0.3, wave: 'triangle', slide: 6 },
  bout: {
    volume: 0.9,
    pitch: 55,
    attack: 0.02,
    sustain: 0.6,
    release: 0.9,
    wave: 'saw',
    jump: 27,
    jumpAt: 0.3,
    noise: 0.2,
  },
  phase: { volume: 0.8, pitch: 98, sustain: 0.4, release: 0.5, wave: 'saw', jump: 41, jumpAt: 0.12, repeat: 0.24 },
  triumph: {
    volume: 0.7,
    pitch: 392,
    sustain: 0.8,
    release: 0.8,
    wave: 'triangle',
    jump: 196,
    jumpAt: 0.13,
    repeat: 0.4,
  },
  clang: { volume: 0.6, pitch: 180, sustain: 0.03, release: 0.35, wave: 'tan', noise: 0.6 },
  letter: { volume: 0.45, pitch: 1500, release: 0.04, wave: 'tan', slide: -40, noise: 2 },
  word: { volume: 0.5, pitch: 2093, sustain: 0.02, release: 0.7, wave: 'sine' },
  spoilt: { volume: 0.55, pitch: 294, sustain: 0.3, release: 0.25, wave: 'saw', jump: -74, jumpAt: 0.16, slide: -0.6 },
  query: { volume: 0.45, pitch: 220, attack: 0.04, sustain: 0.16, release: 0.1, wave: 'triangle', slide: 5 },
  cheer: { volume: 0.45, pitch: 600, attack: 0.25, sustain: 0.5, release: 0.9, wave: 'noise', noise: 30 },
  plate: { volume: 0.5, pitch: 392, sustain: 0.05, release: 0.3, wave: 'triangle', jump: 196, jumpAt: 0.06 },
  twang: { volume: 0.7, pitch: 98, sustain: 0.05, release: 0.6, wave: 'saw', slide: 1.5 },
  stare: { volume: 0.5, pitch: 740, attack: 0.2, sustain: 0.15, release: 0.3, wave: 'sine', slide: -3 },
  clamp: { volume: 0.7, pitch: 1300, release: 0.16, wave: 'square', slide: -60, noise: 3 },
  gong: { volume: 0.8, pitch: 131, sustain: 0.1, release: 1.4, wave: 'tan', noise: 0.1 },
  ratchet: {
    volume: 0.55,
    pitch: 140,
    sustain: 0.16,
    release: 0.08,
    wave: 'square',
    jump: 60,
    jumpAt: 0.02,
    repeat: 0.04,
    noise: 1,
  },
  hiss: { volume: 0.4, pitch: 2400, attack: 0.1, sustain: 0.35, release: 0.2, wave: 'noise', noise: 20 },
  rumble: { volume: 0.8, pitch: 42, attack: 0.2, sustain: 0.7, release: 0.3, wave: 'noise', noise: 1.5, slide: 0.1 },
  scrape: { volume: 0.35, pitch: 900, attack: 0.02, sustain: 0.15, release: 0.2, wave: 'noise', noise: 4, slide: -2 },
  snicker: {
    volume: 0.4,
    pitch: 740,
    sustain: 0.3,
    release: 0.1,
    wave: 'square',
    jump: -160,
    jumpAt: 0.05,
    repeat: 0.1,
  },
  death: { volume: 0.7, pitch: 330, sustain: 0.3, release: 0.6, wave: 'saw', slide: -1.2 },
  respawn: { volume: 0.5, pitch: 262, attack: 0.05, sustain: 0.15, release: 0.3, wave: 'sine', slide: 4 },
};

const SWING: Sound = { volume: 0.25, pitch: 500, attack: 0.02, release: 0.06, wave: 'noise', noise: 8 };
const HIT: Sound = { volume: 0.6, pitch: 210, release: 0.09, wave: 'square', slide: -14, noise: 0.8 };
const HURT: Sound = { volume: 0.8, pitch: 120, sustain: 0.04, release: 0.18, wave: 'saw', slide: -4, noise: 1.2 };
const SLAIN: Sound = { volume: 0.5, pitch: 440, sustain: 0.03, release: 0.2, wave: 'square', slide: -9, noise: 0.3 };
const COLLECT: Sound = {
  volume: 0.3,
  pitch: 988,
  sustain: 0.04,
  release: 0.1,
  wave: 'triangle',
  jump: 330,
  jumpAt: 0.04,
};

const EARSHOT = 16;

export function soundOf(event: AdventureEvent, listener: number): Sound | undefined {
  switch (event.type) {
    case 'cue':
      return CUES[event.cue];
    case 'swung':
      return event.tiles.length > 0 ? SWING : undefined;
    case 'hit':
      return event.actor === listener ? HURT : HIT;
    case 'slain':
      return SLAIN;
    case 'collected':
      return COLLECT;
    default:
      return undefined;
  }
}

/** Each sound plays once for a batch of events, fainter and to one side when it is far from the hero. */
export function playEvents(events: readonly AdventureEvent[], hero: SelfView, { spelling }: Gallery): void {
  const played: Sound[] = [];
  for (const event of events) {
    const sound = event.type === 'word' ? spelling?.sounds[event.word] : soundOf(event, hero.id);
    const at = 'x' in event ? event : hero;
    const volume = 1 - distance(at, hero) / EARSHOT;
    if (!sound || volume <= 0 || played.includes(sound)) continue;
    played.push(sound);
    playSound(sound, { volume, rate: 0.96 + 0.08 * Math.random(), pan: clamp((at.x - hero.x) / 12, -0.8, 0.8) });
  }
}

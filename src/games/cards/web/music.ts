import { audioContext, loudness, playSound, speakers, type Sound } from '../../../kit/web/audio/sound.ts';
import { MUSICIANS } from '../content/musicians.ts';
import type { Section } from '../rules/band.ts';
import type { CardType } from '../rules/card.ts';
import type { CardsEvent } from '../rules/events.ts';
import type { CardsView } from '../rules/view.ts';

/** C, D, E, G and A above middle C. */
const PITCHES = [261.63, 293.66, 329.63, 392, 440];

interface Timbre {
  /** Each overtone's multiple of the pitch, and its volume. Higher ones die sooner, as on a string or a bell. */
  readonly partials: readonly (readonly [number, number])[];
  readonly attack: number;
  readonly decay: number;
}

const timbre = (attack: number, decay: number, ...partials: [number, number][]): Timbre => ({
  attack,
  decay,
  partials,
});

const ATTACKS: Readonly<Record<string, Timbre>> = {
  lute: timbre(0.004, 1, [1, 0.5], [2, 0.28], [3, 0.16], [4, 0.08]),
  drum: timbre(0.002, 0.55, [1, 0.6], [0.5, 0.3], [4, 0.16]),
  flute: timbre(0.03, 0.7, [2, 0.45], [4, 0.08], [6, 0.04]),
};
const HUM = timbre(0.07, 1.1, [1, 0.45], [0.5, 0.3], [1.005, 0.15]);
const CHIME = timbre(0.002, 1.6, [2, 0.36], [4, 0.14], [10.8, 0.04]);
const BASS = timbre(0.02, 1.3, [0.25, 0.4], [0.5, 0.22], [0.75, 0.08]);

/** Each section's sound, and how many notes of the scale it plays above the tune. */
const SECTIONS: Readonly<Record<Section, readonly [Timbre, number]>> = {
  strings: [timbre(0.09, 1.2, [1, 0.3], [2, 0.2], [3, 0.14], [1.006, 0.15]), 2],
  brass: [timbre(0.04, 0.6, [0.5, 0.3], [1, 0.3], [1.5, 0.22], [2, 0.14]), 3],
  reeds: [timbre(0.03, 0.7, [1, 0.35], [3, 0.2], [5, 0.08]), 3],
  bells: [timbre(0.002, 1.2, [4, 0.25], [11, 0.05]), 2],
  drums: [timbre(0.001, 0.16, [0.25, 0.7], [0.41, 0.4], [1.37, 0.15]), 0],
  bass: [BASS, 0],
  choir: [timbre(0.14, 1.3, [2, 0.22], [2.01, 0.18], [1, 0.12]), 2],
};

export interface Playing {
  readonly channel?: 'effects' | 'music';
  readonly delay?: number;
  readonly volume?: number;
}

function ring(note: number, sound: Timbre, { channel = 'effects', delay = 0, volume = 1 }: Playing): void {
  const context = audioContext();
  const level = 0.27 * volume * loudness(channel);
  if (context?.state !== 'running' || level === 0) return;
  const start = context.currentTime + Math.max(0, delay);
  sound.partials.forEach(([multiple, share], index) => {
    const end = start + sound.attack + sound.decay / (1 + index / 2);
    const wave = new OscillatorNode(context, { frequency: PITCHES[note - 1]! * multiple });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(level * share, start + sound.attack);
    envelope.gain.exponentialRampToValueAtTime(0.0005, end);
    wave.connect(envelope).connect(speakers(context));
    wave.start(start);
    wave.stop(end);
  });
}

/** Attacks sound like the instrument, defenses are hummed and utilities chime. */
export function playNote(note: number, voice: CardType, instrument: string, playing: Playing = {}): void {
  ring(note, { attack: ATTACKS[instrument] ?? ATTACKS.lute!, defense: HUM, utility: CHIME }[voice], playing);
}

export function playBass(note: number, playing: Playing): void {
  ring(note, BASS, playing);
}

/** A musician's harmony to a note. */
export function playPart(musician: string, note: number, playing: Playing = {}): void {
  // A later release may have written a musician that this one lacks.
  if (!MUSICIANS.has(musician)) return;
  const [sound, interval] = SECTIONS[MUSICIANS.get(musician).section];
  ring(((note - 1 + interval) % PITCHES.length) + 1, sound, { ...playing, volume: 0.5 });
}

const THUD: Sound = { volume: 0.25, pitch: 110, release: 0.08, wave: 'sine', slide: -3 };
const OUCH: Sound = { volume: 0.45, pitch: 90, sustain: 0.03, release: 0.16, wave: 'triangle', slide: -2, noise: 0.6 };
const CLINK: Sound = { volume: 0.25, pitch: 1047, release: 0.09, wave: 'triangle' };

export function soundEvent(event: CardsEvent, { instrument, band }: CardsView): void {
  if (event.type === 'band') playPart(band[event.seat]!.id, event.note);
  if (event.type === 'play') playNote(event.note, event.voice, instrument, { volume: event.sum ? 1 : 0.2 });
  if (event.type === 'hit') playSound(event.amount === 0 ? CLINK : event.on === 'bard' ? OUCH : THUD);
  if (event.type === 'victory') [1, 3, 4, 5].forEach((note, i) => ring(note, CHIME, { delay: i * 0.09 }));
  if (event.type === 'defeat') [4, 3, 2, 1].forEach((note, i) => ring(note, HUM, { delay: i * 0.24 }));
}

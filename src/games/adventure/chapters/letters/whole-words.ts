// What the whole Alphabet spells, and what the hero spells back. It has one of each letter, so no word repeats one.
import { seconds } from '../../../../core/time.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import type { Condition } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { cover } from './floor.ts';
import { blank, cut, end, fade, hole, wipe, zero, type Shape } from './shapes.ts';
import type { Word } from './word.ts';

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ERASED_TICKS = seconds(18);
/** The last word leaves this many tiles of margin unwritten, and never more. */
const LAST_MARGIN = 4;

const erase = (fight: Fight, tiles: Parameters<typeof cover>[1]): void =>
  cover(fight, tiles, 'unwritten', ERASED_TICKS);

/** The margins close in, with a slash between each two steps. */
const ending: Shape = (at, aim) =>
  aim.beat % 2 === 0 ? end(at, { ...aim, beat: Math.min(LAST_MARGIN, aim.beat / 2) }) : cut(at, aim);

export const ERASING_WORDS: readonly Word[] = [
  { text: 'VOID', gloss: 'the floor is rubbed out', shape: hole, beats: 3, warning: 1.1, leaves: erase },
  { text: 'CUT', gloss: 'two slashes cross on you', shape: cut, beats: 5, warning: 0.9 },
  { text: 'WIPE', gloss: 'a broad stroke, top to bottom', shape: wipe, beats: 4, warning: 0.9 },
  { text: 'ZERO', gloss: 'keep still, then move', shape: zero, beats: 6, warning: 0.8 },
  { text: 'BLANK', gloss: 'find a dot to stand on', shape: blank, beats: 5, warning: 1.3 },
  { text: 'FADE', gloss: 'the corners go first', shape: fade, beats: 4, warning: 1, leaves: erase },
  {
    text: 'END',
    gloss: 'unless you have a letter to add',
    shape: ending,
    beats: Infinity,
    warning: 1,
    leaves: (fight, tiles, beat) => erase(fight, beat % 2 === 0 ? tiles : []),
  },
];

/** Its boss renews it while the word is missing, so it cannot outlast the fight. */
const loss = (id: string, name: string, text: string, more: Partial<Condition>): Condition => ({
  id,
  name,
  text,
  ticks: seconds(2),
  ...more,
});

export const LOSSES: readonly Condition[] = [
  loss('armless', 'Without arms', 'Cannot use a weapon or an active until ARMS is spelt back.', { bars: 'attacking' }),
  loss('paceless', 'Without pace', 'Slower until PACE is spelt back.', { stats: { haste: -3 } }),
  loss('lifeless', 'Without life', 'Loses health slowly until LIFE is spelt back.', {
    pulse: {
      every: seconds(1),
      act: (stage, bearer) => void strike(stage, bearer, { kind: 'condition', cause: 'a lost word', attack: 0.2 }),
    },
  }),
];

/** A word for the hero to spell. */
export interface Answer {
  readonly text: string;
  readonly phase: number;
  /** It was the hero's own. Until it is spelt back they have this condition, and its letters need only be caught. */
  readonly loss?: string;
  /** Said when it is whole. */
  readonly then: string;
}

export const ANSWERS: readonly Answer[] = [
  { text: 'LAND', phase: 0, then: 'LAND. There is something to stand on.' },
  { text: 'SKY', phase: 0, then: 'SKY. There is something to stand under.' },
  { text: 'HOME', phase: 0, then: 'HOME. Far away, a signpost remembers its name.' },
  { text: 'ARMS', phase: 1, loss: 'armless', then: 'ARMS. Your hands are your own again.' },
  { text: 'PACE', phase: 1, loss: 'paceless', then: 'PACE. So are your feet.' },
  { text: 'LIFE', phase: 1, loss: 'lifeless', then: 'LIFE. It had no right to that one.' },
  { text: 'WORLD', phase: 2, then: 'WORLD. All of it, with the hills in the middle.' },
  { text: 'STORY', phase: 2, then: 'STORY. It has only one word left to say.' },
  { text: 'M', phase: 2, then: 'MEND.' },
];

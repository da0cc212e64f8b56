import { expect, test } from 'vitest';
import { fightWith } from '../../../../test/cards/scenario.ts';
import { plainCopy, textOf } from '../rules/voice.ts';
import { CARDS } from './cards.ts';
import { INSTRUMENTS } from './instruments.ts';

/**
 * For each card, given its power: a tune that shows it off, the standing before, and what must be true after.
 * The foe is a boar with 200 health that attacks for 40, and the bard has 45 of 50.
 */
const TRIALS = {
  strum: () => ['strum', {}, { dealt: 6 }],
  tap: () => ['cheer tap', {}, { dealt: 10 }],
  trill: () => ['trill', {}, { dealt: 6, earworm: 1 }],
  hum: () => ['hum', {}, { taken: 35, block: 0 }],
  brace: () => ['brace', { lastNotes: [2], groove: 1 }, { taken: 32 }],
  breath: () => ['breath', {}, { taken: 37, extraDraw: 1 }],
  cheer: () => ['strum cheer strum:1', {}, { dealt: 15, cheer: 0 }],
  jest: () => ['jest', {}, { taken: 37, jest: 3 }],
  pickup: (p) => ['pickup pickup', {}, { dealt: 2 * p + 8 }],
  swell: (p) => ['swell', { turn: 2 }, { dealt: p + 6 }],
  plunge: (p) => ['hum:5 hum:3 plunge', {}, { dealt: 2 * p }],
  whistle: (p) => ['whistle', { foe: 'knight', turn: 1 }, { dealt: p, foeBlock: 0 }],
  scream: (p) => ['scream', {}, { dealt: p, taken: 42 }],
  aria: (p) => ['aria', {}, { dealt: p + 32 }],
  belt: (p) => ['belt:5', {}, { dealt: p + 10 }],
  unison: (p) => ['unison unison', {}, { dealt: 3 * p }],
  leap: (p) => ['hum:1 leap', {}, { dealt: p + 12 }],
  segue: (p) => ['segue', {}, { dealt: p, freeOpening: true }],
  lullaby: (p) => ['lullaby', {}, { taken: 40 - p, fury: -2 }],
  rest: (p) => ['rest', {}, { taken: 40 - p, extraDraw: -1 }],
  harmony: (p) => ['strum strum harmony', {}, { taken: 34 - p }],
  cymbal: (p) => ['cymbal', {}, { taken: 40 - p, dealt: 5 }],
  round: (p) => ['strum:1 round strum:1', {}, { taken: 40 - 2 * p }],
  vamp: () => ['vamp strum', {}, { dealt: 9, groove: 3, taken: 34 }],
  'warm-up': (p) => ['warm-up strum', {}, { dealt: 6 + p, warmth: p }],
  accent: (p) => ['accent strum strum', {}, { dealt: 2 * (6 + p) + 6 }],
  prelude: (p) => ['prelude strum', {}, { dealt: 6, cheer: p, taken: 37 }],
  slide: (p) => ['strum:1 slide:1 strum:3', {}, { dealt: 18 + p, lastShape: 'climb' }],
  busk: (p) => ['busk', {}, { dealt: p, coins: 10 }],
  intro: (p) => ['intro', {}, { dealt: 2 * p }],
  clash: (p) => ['clash hum hum', {}, { dealt: 2 * p }],
  coda: (p) => ['coda - coda', {}, { taken: 33 - 2 * p }],
  cushion: (p) => ['cushion', { lastShape: 'fall' }, { taken: 40 - 2 * p }],
  tacet: (p) => ['tacet strum', {}, { taken: 32 - p }],
  'power-chord': (p) => ['power-chord', {}, { dealt: p }],
  'drum-solo': (p) => ['cheer drum-solo', {}, { dealt: 3 * (p + 3) }],
  finale: (p) => ['finale - finale', {}, { dealt: 3 * p }],
  reverb: (p) => ['hum reverb', {}, { dealt: p + 5 }],
  requiem: (p) => ['requiem', { foeHealth: 39 + p }, { foeHealth: 0 }],
  drop: (p) => ['drop', { lastNotes: [3], groove: 2 }, { dealt: p + 24, groove: 0 }],
  serenade: (p) => ['serenade', {}, { dealt: p, taken: 40 - Math.floor(p / 3) }],
  blues: (p) => ['blues', {}, { dealt: p + 2 }],
  'wall-of-sound': (p) => ['wall-of-sound', {}, { taken: 40 - p }],
  sustain: (p) => ['sustain hum', { foeAttack: 11 }, { taken: 0, block: p - 6 }],
  counterpoint: (p) => ['cheer counterpoint', {}, { dealt: p + 3, taken: 37 - p }],
  overture: (p) => ['overture overture', {}, { taken: 40 - 3 * p }],
  anthem: (p) => ['anthem strum', {}, { dealt: 6 + p }],
  ballad: () => ['ballad', {}, { health: 10 }],
  earworm: (p) => ['earworm', { foeBlock: 9 }, { dealt: p, earworm: p }],
  refrain: (p) => ['strum refrain', {}, { dealt: 12 + p }],
  reprise: (p) => ['reprise', { earworm: 4 }, { earworm: 2 * (4 + p) }],
  fermata: () => ['fermata', {}, { health: 50, fury: 4 }],
  tutti: (p) => ['tutti', { band: ['lark', 'penguin'] }, { dealt: p + 6 }],
  retort: (p) => ['retort', {}, { dealt: 40, taken: 40 - p }],
  encore: (p) => ['strum encore hum:4', {}, { taken: 35 - p, kept: ['strum', 'hum'] }],
  crescendo: () => ['strum crescendo strum:5', {}, { dealt: 6 + 9, hype: 6 }],
  feedback: (p) => ['feedback', {}, { dealt: p, thorns: p }],

  arpeggio: (p) => ['arpeggio hum:4 hum:4', {}, { dealt: 2 * p }],
  'high-note': (p) => ['high-note high-note:1', {}, { dealt: 2 * p + 6 }],
  duet: (p) => ['duet duet', {}, { dealt: 2 * p + 7 }],
  pluck: (p) => ['pluck', { ringing: 20 }, { dealt: p + 20, ringing: p }],
  tremolo: (p) => ['hum:1 tremolo hum:1', {}, { dealt: 2 * (p + 3) }],
  snap: (p) => ['snap', {}, { dealt: p, aside: ['snap'] }],
  ladder: (p) => ['ladder strum:2 strum:3', {}, { taken: 40 - 2 * p }],
  barre: (p) => ['strum barre', {}, { taken: 34 - p }],
  canon: (p) => ['canon', {}, { taken: 40 - p, block: p }],
  capo: (p) => ['strum:1 capo:1 strum:3', {}, { dealt: 6 + 2 * (6 + p) }],
  virtuoso: (p) => ['hum:2 virtuoso', {}, { dealt: p + 12 }],
  stairway: () => ['stairway hum:3 hum:4', {}, { hype: 4 }],
  ovation: (p) => ['ovation', { lastShape: 'climb' }, { dealt: 2 * p }],
  smash: (p) => ['smash', {}, { dealt: p, extraDraw: -2 }],
  'great-hall': (p) => ['hum:1 great-hall hum:1', {}, { dealt: p }],

  roll: (p) => ['roll', { lastNotes: [2] }, { dealt: 3 * (p + 1) }],
  rimshot: (p) => ['tap rimshot', {}, { dealt: 4 + p + 6 }],
  kick: (p) => ['kick kick:5', {}, { dealt: 2 * p + 7 }],
  march: (p) => ['march strum', {}, { dealt: p + 7, groove: 1 }],
  gong: (p) => ['gong', {}, { dealt: p, fury: 2 }],
  bongos: (p) => ['bongos', {}, { dealt: 2 * p, taken: 36 }],
  backbeat: (p) => ['backbeat', { lastNotes: [2] }, { taken: 40 - 2 * (p + 1) }],
  snare: (p) => ['snare', {}, { dealt: p, taken: 40 - p }],
  muffle: (p) => ['muffle', { foe: 'bats' }, { taken: 36 - p }],
  shaker: (p) => ['shaker hum', {}, { taken: 35 - p, poise: p }],
  thunder: (p) => ['thunder', {}, { dealt: 5 * p, extraDraw: -1 }],
  stampede: (p) => ['hum hum stampede', {}, { dealt: p + 20, taken: 35 }],
  'big-drum': (p) => ['hum big-drum', {}, { taken: 30 - 2 * p }],
  breakbeat: (p) => ['breakbeat', { lastNotes: [3] }, { taken: 34 - p, groove: 0 }],
  pulse: () => ['pulse', {}, { groove: 2, hype: 3 }],

  birdsong: (p) => ['birdsong', { earworm: 5 }, { dealt: p + 10 }],
  flutter: (p) => ['flutter', { holding: 4 }, { dealt: p + 12 }],
  gust: (p) => ['gust', {}, { dealt: p, extraDraw: 2 }],
  shrill: (p) => ['shrill', { earworm: 5 }, { dealt: p + 10 }],
  sigh: (p) => ['sigh', { earworm: 5 }, { taken: 35 - p }],
  inhale: (p) => ['inhale', { holding: 2 }, { taken: 40 - p, kept: ['strum', 'strum'] }],
  breeze: (p) => ['breeze', {}, { taken: 37 - p }],
  jingle: (p) => ['hum:1 jingle hum:1', {}, { earworm: p + 2 }],
  charm: (p) => ['charm', {}, { taken: 40 - p, earworm: 1 }],
  lament: (p) => ['lament', {}, { earworm: p + 6 }],
  whirlwind: (p) => ['whirlwind', { holding: 3 }, { dealt: 3 * p }],
  'last-gasp': (p) => ['last-gasp', { earworm: 6 }, { dealt: p + 24 + 3, earworm: 3 }],
  skylark: (p) => ['skylark hum', {}, { dealt: 2 * p }],
  trance: (p) => ['trance', { earworm: 3 }, { taken: 40 - 2 * p }],
  chorus: (p) => ['chorus', { spread: 1, earworm: 1 }, { spread: p + 1, earworm: p + 2 }],

  sniffle: () => ['sniffle', {}, { taken: 39, extraDraw: -1 }],
  'stage-fright': () => ['stage-fright', {}, { taken: 42 }],
};

test.each(CARDS.ids)('%s does what it says', (id) => {
  const [tune, { foe = 'boar', ...before }, after] = TRIALS[id](CARDS.get(id).power);
  expect(fightWith(foe, { foeAttack: 40, health: 45, ...before }).play(tune)).toMatchObject(after);
});

test("there are over a hundred cards, fifteen of them each instrument's own, and no two read alike", () => {
  expect(CARDS.all.length).toBeGreaterThan(100);
  expect(INSTRUMENTS.ids.map((id) => CARDS.all.filter(({ instrument }) => instrument === id).length)).toEqual([
    15, 15, 15,
  ]);
  expect(new Set(CARDS.all.map((kind) => textOf(plainCopy(kind)))).size).toBe(CARDS.all.length);
});

import { describe, expect, test } from 'vitest';
import { fightWith } from '../../../../test/cards/scenario.ts';
import { AUGMENTS } from '../content/augments.ts';
import { CARDS } from '../content/cards.ts';
import { NOTES, shapeOf } from './tune.ts';

test('of the 125 note triples, 10 Climb, 10 Fall and 20 Echo', () => {
  const shapes = NOTES.flatMap((a) => NOTES.flatMap((b) => NOTES.map((c) => shapeOf(a, b, c))));
  const count = (shape) => shapes.filter((each) => each === shape).length;
  expect([count('climb'), count('fall'), count('echo'), count(null)]).toEqual([10, 10, 20, 85]);
});

describe('against a boar that attacks for 11', () => {
  test.each([
    ['strum:1 strum:3 strum:4', 24, 11],
    ['strum:4 strum:3 strum:1', 18, 5],
    ['strum:3 strum:5 strum:3', 24, 11],
    ['strum:3 strum:1 strum:2', 18, 11],
    ['strum:1 - strum:4', 12, 11],
    ['cheer:1 hum:2 strum:3', 18, 3],
    ['jest:5 hum:3 strum:1', 6, 0],
    ['', 0, 11],
    ['refrain refrain refrain', 0, 11],
    ['strum:4 refrain refrain', 6 + 9 + 12, 11],
    ['strum - refrain', 6, 11],
    ['strum+louder+mellow+catchy', 10, 9],
  ])('"%s" deals %i and takes %i', (tune, dealt, taken) => {
    expect(fightWith().play(tune)).toMatchObject({ dealt, taken });
  });
});

/** For each card: a tune that shows it off, the standing before, and what must be true after. */
const CARD_TRIALS = {
  strum: ['strum', {}, { dealt: 6 }],
  tap: ['cheer tap', {}, { dealt: 10 }],
  trill: ['trill', {}, { dealt: 3, earworm: 1 }],
  hum: ['hum', {}, { taken: 6, block: 0 }],
  brace: ['brace', { lastNotes: [2], groove: 1 }, { taken: 3 }],
  breath: ['breath', {}, { taken: 8, extraDraw: 1 }],
  cheer: ['strum cheer strum:1', {}, { dealt: 15, cheer: 0 }],
  jest: ['jest', {}, { taken: 8, jest: 3 }],
  pickup: ['pickup pickup', {}, { dealt: 18 }],
  swell: ['swell', { turn: 2 }, { dealt: 11 }],
  plunge: ['hum:5 hum:3 plunge', {}, { dealt: 16 }],
  whistle: ['whistle', { foeBlock: 20 }, { dealt: 8 }],
  scream: ['scream', {}, { dealt: 15, taken: 13 }],
  aria: ['aria', {}, { dealt: 32 }],
  belt: ['belt:5', {}, { dealt: 13 }],
  unison: ['unison unison', {}, { dealt: 24 }],
  leap: ['hum:1 leap', {}, { dealt: 15 }],
  segue: ['segue', {}, { dealt: 8, freeOpening: true }],
  lullaby: ['lullaby', {}, { taken: 6, fury: -2 }],
  rest: ['rest', {}, { taken: 0, extraDraw: -1 }],
  harmony: ['strum strum harmony', {}, { taken: 2 }],
  cymbal: ['cymbal', {}, { taken: 6, dealt: 5 }],
  round: ['jest:1 round jest:1', { foeAttack: 30 }, { taken: 30 - 12 - 12 }],
  vamp: ['vamp strum', {}, { dealt: 8, groove: 2 }],
  'warm-up': ['warm-up strum', {}, { dealt: 8, warmth: 2 }],
  accent: ['accent strum strum', {}, { dealt: 20 }],
  prelude: ['prelude strum', {}, { dealt: 6, cheer: 3 }],
  'power-chord': ['power-chord', {}, { dealt: 14 }],
  'drum-solo': ['cheer drum-solo', {}, { dealt: 21 }],
  finale: ['finale - finale', {}, { dealt: 30 }],
  reverb: ['hum reverb', {}, { dealt: 13 }],
  requiem: ['requiem requiem', { foeHealth: 105 }, { dealt: 30 }],
  drop: ['drop', { lastNotes: [3], groove: 2 }, { dealt: 31, groove: 0 }],
  serenade: ['serenade', { health: 30 }, { dealt: 9, taken: 8 }],
  blues: ['blues', { health: 29 }, { dealt: 17 }],
  'wall-of-sound': ['wall-of-sound', { foeAttack: 20 }, { taken: 6 }],
  sustain: ['sustain hum', {}, { taken: 0, block: 4 }],
  counterpoint: ['cheer counterpoint', {}, { dealt: 11, taken: 0 }],
  overture: ['overture overture', { foeAttack: 40 }, { taken: 10 }],
  anthem: ['anthem strum', {}, { dealt: 14 }],
  ballad: ['ballad', { health: 45 }, { health: 39 }],
  earworm: ['earworm', { foeBlock: 9 }, { dealt: 4, earworm: 4 }],
  refrain: ['power-chord refrain', {}, { dealt: 31 }],
  reprise: ['reprise', { earworm: 4 }, { earworm: 10 }],
  fermata: ['fermata', {}, { taken: 0, extraDraw: 1 }],
};

test.each(CARDS.ids)('%s does what it says', (id) => {
  const [tune, before, after] = CARD_TRIALS[id];
  expect(fightWith('boar', before).play(tune)).toMatchObject(after);
});

test('Groove grows to 3 on the last note, and any other opening resets it', () => {
  const { play } = fightWith('boar', { foeAttack: 0 });
  const dealt = ['strum:2', 'strum:2', 'strum:2', 'strum:2', 'strum:2', 'strum:1', 'strum:5+legato'].map(
    (tune) => play(tune).dealt,
  );
  expect(dealt).toEqual([6, 7, 8, 9, 9, 6, 7]);
});

test('bonuses are added, then doubled, then halved and rounded down', () => {
  const { play } = fightWith('heckler', { cue: 4, lastNotes: [1], augment: 'steel-strings' });
  expect(play('cheer:1 hum:2 power-chord').dealt).toBe(((14 + 1 + 3 + 2) * 2) / 2);
  expect(fightWith('heckler', { cue: 2 }).play('pickup:3').dealt).toBe(6);
});

test('the dead do not act', () => {
  expect(fightWith('boar', { foeHealth: 6 }).play('strum').taken).toBe(0);
  expect(fightWith('boar', { foeHealth: 2, earworm: 2 }).play().taken).toBe(0);
  expect(fightWith('bats', { foeHealth: 2, augment: 'studded-jacket' }).play().taken).toBe(4);
  expect(fightWith('boar', { health: 1, foeHealth: 1 }).play('cymbal')).toMatchObject({ health: 0, foeHealth: 1 });
});

test("the bard's own tune never takes the last point of health", () => {
  expect(fightWith('boar', { health: 1, foeHealth: 5 }).play('scream').health).toBe(1);
});

const AUGMENT_TRIALS = {
  'big-lungs': ['', {}, { health: 49 }],
  'steel-strings': ['tap', {}, { dealt: 8 }],
  'tapping-foot': ['strum', {}, { dealt: 7 }],
  'cave-singer': ['strum hum:1 strum', {}, { dealt: 24 }],
  'grand-entrance': ['', {}, { taken: 5 }],
  'thick-cloak': ['hum', {}, { taken: 3 }],
  'high-flyer': ['strum:1 strum:2 strum:3', {}, { taken: 7 }],
  landslide: ['hum:3 hum:2 hum:1', {}, { dealt: 6 }],
  metronome: ['strum', { groove: 2 }, { groove: 2 }],
  'deep-pocket': ['strum', { groove: 5 }, { groove: 4 }],
  'one-hit-wonder': ['', {}, { dealt: 3 }],
  'free-jazz': ['strum strum strum', {}, { dealt: 30 }],
  'studded-jacket': ['', {}, { dealt: 2 }],
  'stage-diver': ['strum', {}, { dealt: 10, health: 24 }],
};

test.each(Object.entries(AUGMENT_TRIALS))('the augment %s works in a fight', (id, [tune, before, after]) => {
  expect(fightWith('boar', { ...before, augment: AUGMENTS.get(id).id }).play(tune)).toMatchObject(after);
});

test.each([
  ['knight', 'strum', { turn: 1 }, { taken: 0, foeBlock: 11 }],
  ['knight', 'strum strum', { turn: 2, foeBlock: 11 }, { dealt: 1, foeBlock: 0 }],
  ['slime', '', { turn: 1, foeHealth: 198 }, { foeHealth: 200 }],
  ['bats', 'jest', {}, { taken: 3 }],
  ['wolf', '', {}, { taken: 0, fury: 5 }],
  ['cactus', 'tap', {}, { taken: 5 + 4 }],
  ['witch', '', {}, { extraDraw: -1 }],
  ['skeleton', 'strum', { turn: 1, lastNotes: [3] }, { dealt: 7, groove: 0 }],
  ['ghost', 'wall-of-sound', {}, { taken: 6 }],
  ['boar', '', { turn: 6 }, { taken: 17 }],
  ['bullfrog', 'strum:1 strum:4 strum:4', { turn: 1 }, { taken: 15 }],
  ['siren', 'strum:1 strum:2 strum:3', { turn: 1 }, { dealt: 18, taken: 5 }],
  ['siren', 'strum:3 strum:2 strum:1', { turn: 1 }, { dealt: 24, taken: 11 }],
  ['conductor', 'strum:1 strum:2 strum:3', { turn: 1, cue: 0 }, { taken: 11 }],
  ['conductor', 'strum:3 strum:2 strum:1', { turn: 1, cue: 0 }, { taken: 8 }],
  ['tick-tock', 'strum strum strum', { turn: 1, lastNotes: [1] }, { dealt: 12 }],
  ['tick-tock', 'strum strum strum', { turn: 1, lastNotes: [3] }, { dealt: 21 }],
  ['mockingbird', 'strum:1 strum:2 strum:3', { lastShape: 'climb' }, { dealt: 18 }],
  ['diva', 'aria', {}, { dealt: 20 }],
  ['hush', 'strum:1 power-chord:2 strum:3', { turn: 1 }, { dealt: 18 }],
  ['discord', 'strum:1 strum:2 strum:2', { turn: 1, lastNotes: [2, 5] }, { taken: 15 }],
])('%s answers "%s"', (foe, tune, before, after) => {
  expect(fightWith(foe, before).play(tune)).toMatchObject(after);
});

test('a lured or once-only card is set aside, unless its slot was silent', () => {
  const asideAfter = (foe, tune) => {
    const { play, fight } = fightWith(foe);
    play(tune);
    return fight.aside.length;
  };
  expect([asideAfter('piper', 'hum hum hum'), asideAfter('boar', 'ballad'), asideAfter('hush', 'ballad')]).toEqual([
    1, 1, 0,
  ]);
});

test('an unplayed Held card stays as an extra card', () => {
  const { play, fight, gig } = fightWith();
  gig.deck[9].upgrades.push('held');
  play();
  play();
  expect(fight.hand).toContain(9);
  expect(fight.hand).toHaveLength(6);
});

import { describe, expect, test } from 'vitest';
import { fightWith } from '../../../../test/cards/scenario.ts';
import { AUGMENTS } from '../content/augments.ts';
import { FOES } from '../content/foes.ts';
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
    ['strum:4 refrain refrain', 6 + 12 + 18, 11],
    ['strum - refrain', 6, 11],
    ['strum+louder+mellow+catchy', 10, 9],
  ])('"%s" deals %i and takes %i', (tune, dealt, taken) => {
    expect(fightWith().play(tune)).toMatchObject({ dealt, taken });
  });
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
  expect(play('cheer:1 hum:2 strum:5').dealt).toBe(((6 + 1 + 3 + 2) * 2) / 2);
  expect(fightWith('heckler', { cue: 2 }).play('cheer strum').dealt).toBe(4);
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
  'quick-fingers': ['strum:1 strum:2 strum:3', {}, { extraDraw: 1 }],
  'cave-singer': ['strum hum:1 strum', {}, { dealt: 26 }],
  'grand-entrance': ['', {}, { taken: 5 }],
  'thick-cloak': ['hum', {}, { taken: 4 }],
  'high-flyer': ['strum:1 strum:2 strum:3', {}, { taken: 5 }],
  landslide: ['hum:3 hum:2 hum:1', {}, { dealt: 12 }],
  metronome: ['strum', { groove: 2 }, { groove: 2 }],
  'deep-pocket': ['strum', { groove: 5 }, { groove: 4 }],
  'one-hit-wonder': ['', {}, { dealt: 3 }],
  'free-jazz': ['strum strum strum', {}, { dealt: 24 }],
  'studded-jacket': ['', {}, { dealt: 2 }],
  'stage-diver': ['strum', {}, { dealt: 10, health: 33 }],
};

test.each(Object.entries(AUGMENT_TRIALS))('the augment %s works in a fight', (id, [tune, before, after]) => {
  expect(fightWith('boar', { ...before, augment: AUGMENTS.get(id).id }).play(tune)).toMatchObject(after);
});

const FOE_TRIALS = [
  ['knight', 'strum', { turn: 1 }, { taken: 0, foeBlock: 50 }],
  ['knight', 'strum strum', { turn: 2, foeBlock: 11 }, { dealt: 1, foeBlock: 0 }],
  ['slime', '', { turn: 1, foeHealth: 198 }, { foeHealth: 200 }],
  ['bats', 'jest', {}, { taken: 3 }],
  ['wolf', '', {}, { taken: 0, fury: 5 }],
  ['cactus', 'tap', {}, { taken: 5 + 4 }],
  ['witch', '', {}, { extraDraw: -1 }],
  ['skeleton', 'strum', { turn: 1, lastNotes: [3] }, { dealt: 7, groove: 0 }],
  ['ghost', 'wall-of-sound', {}, { taken: 6 }],
  ['boar', '', { turn: 6 }, { taken: 17 }],
  ['bullfrog', 'strum:1 strum:4 strum:4', { turn: 1, foeAttack: 13 }, { taken: 15 }],
  ['siren', 'strum:1 strum:2 strum:3', { turn: 1, foeAttack: 13 }, { dealt: 18, taken: 5 }],
  ['siren', 'strum:3 strum:2 strum:1', { turn: 1, foeAttack: 13 }, { dealt: 24, taken: 11 }],
  ['siren', 'strum:1 strum:4 slide:1', { turn: 1, foeAttack: 13 }, { dealt: 25, taken: 5 }],
  ['conductor', 'strum:1 strum:2 strum:3', { turn: 1, cue: 0, foeAttack: 13 }, { taken: 11 }],
  ['conductor', 'strum:3 strum:2 strum:1', { turn: 1, foeAttack: 13, cue: 0 }, { taken: 8 }],
  ['tick-tock', 'strum strum strum', { turn: 1, lastNotes: [1] }, { dealt: 12 }],
  ['tick-tock', 'strum strum strum', { turn: 1, lastNotes: [3] }, { dealt: 21 }],
  ['mockingbird', 'strum:1 strum:2 strum:3', { lastShape: 'climb' }, { dealt: 18 }],
  ['mockingbird', 'strum:1 strum:4 slide:1', { lastShape: 'climb' }, { dealt: 25 }],
  ['diva', 'aria', {}, { dealt: 20 }],
  ['hush', 'strum:1 power-chord:2 strum:3', { turn: 1 }, { dealt: 18 }],
  ['discord', 'strum:1 strum:2 strum:2', { turn: 1, foeAttack: 13, lastNotes: [2, 5] }, { taken: 15 }],
  ['goose', 'strum:5 strum:3', {}, { taken: 13 }],
  ['goose', 'strum:3 strum:5', {}, { taken: 8 }],
  ['mole', 'strum:3 strum:4', {}, { dealt: 9 }],
  ['harpy', 'strum:3 strum:2', {}, { dealt: 9 }],
  ['raccoon', 'strum:3', { coins: 7 }, { coins: 2 }],
  ['raccoon', 'strum:2', { coins: 7 }, { coins: 7 }],
  ['toadstool', 'strum', {}, { taken: 11 }],
  ['imp', 'strum strum', {}, { taken: 17 }],
  ['scarecrow', 'strum', {}, { taken: 11 }],
  ['scarecrow', 'cheer', {}, { taken: 6 }],
  ['golem', 'tap strum', { hype: 10 }, { dealt: 6 }],
  ['wisp', 'tap strum', {}, { dealt: 8 }],
  ['mimic', 'strum strum cheer', {}, { taken: 13 }],
  ['yeti', 'strum cheer', {}, { taken: 10 }],
  ['troll', 'strum', { foeHealth: 100 }, { foeHealth: 114 }],
  ['troll', 'strum', { foeHealth: 100, lastNotes: [3] }, { foeHealth: 93 }],
  ['minotaur', 'strum', {}, { fury: 3 }],
  ['minotaur', 'strum:3 strum:2 strum:1', {}, { fury: 0 }],
  ['hydra', 'tap', {}, { taken: 15 }],
  ['hydra', 'tap tap', {}, { taken: 9 }],
  ['sphinx', 'strum:2 strum:5', { cue: 0 }, { taken: 9 }],
  ['sphinx', 'strum:4 strum:5', { cue: 0 }, { taken: 13 }],
  ['vampire', 'hum', { foeHealth: 100 }, { foeHealth: 120 }],
  ['vampire', 'hum hum', { foeHealth: 100 }, { foeHealth: 100 }],
  ['banshee', 'hum hum', {}, { taken: 8 }],
  ['banshee', 'hum hum:1 hum', {}, { taken: 0 }],
  ['dragon', 'strum:3 strum:2 strum:1', {}, { dealt: 9 }],
  ['dragon', 'strum:1 strum:2 strum:3', {}, { dealt: 24 }],
  ['tutor', 'strum:1 strum:2 strum:3', {}, { taken: 4 }],
  ['tutor', 'strum', { turn: 1, lastNotes: [3] }, { taken: 3 }],
  ['tutor', 'strum', { turn: 1, lastNotes: [1] }, { taken: 8 }],
  ['heckler', 'strum', { cue: 2 }, { dealt: 3 }],
  ['piper', '- - strum', {}, { aside: ['strum'] }],
];

test('every foe with a rule has a trial', () => {
  expect(FOES.all.filter(({ id, gimmick }) => gimmick && !FOE_TRIALS.some(([foe]) => foe === id))).toEqual([]);
});

test.each(FOE_TRIALS)('%s answers "%s"', (foe, tune, before, after) => {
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

import { expect, test } from 'vitest';
import { fightWith } from '../../../../test/cards/scenario.ts';
import { MUSICIANS } from './musicians.ts';

const [CLIMB, FALL, ECHO, PLAIN] = ['135', '531', '353', '315'].map((notes) =>
  [...notes].map((note) => `strum:${note}`).join(' '),
);

/** For each musician: a tune that shows it off, the standing before, what is true after, and its part in the preview. */
const TRIALS = {
  goat: [CLIMB, {}, { dealt: 6 + 6 + 13 }, '+0.1'],
  lark: [CLIMB, {}, { dealt: 10 + 10 + 20 }, 'x1.7'],
  giraffe: [CLIMB, {}, { dealt: 6 + 18 + 12 }, '2:x3'],
  squirrel: ['strum:2 strum:2 strum:4', {}, { dealt: 36, lastShape: 'climb' }, '+0.5'],
  parrot: [ECHO, {}, { dealt: 24 + 9 }, '♪♪'],
  whale: [ECHO, {}, { dealt: 24 + 6 }, '+2'],
  duck: ['strum:2 strum:2 strum:4', {}, { dealt: 16 + 10 + 16, lastShape: 'echo' }, '+0.8'],
  otter: [FALL, {}, { dealt: 30 }, '♪♪'],
  penguin: [FALL, {}, { dealt: 36 }, 'x2'],
  frog: ['strum', { lastShape: 'fall' }, { dealt: 15 }, 'x2.5'],
  bear: ['strum', { lastNotes: [3], groove: 1 }, { dealt: 17 }, '+1.2'],
  octopus: ['strum', { groove: 6 }, { dealt: 14, groove: 5 }, '+8'],
  rabbit: [PLAIN, { lastNotes: [3] }, { dealt: 28 }, '♪♪'],
  sloth: ['strum', { lastNotes: [2] }, { dealt: 11, groove: 1 }, '+0.7'],
  cricket: ['hum:4 hum:5 hum:1', {}, { dealt: 6, earworm: 6 }, '§+6'],
  bee: ['hum', {}, { dealt: 4, earworm: 2 }, '§§'],
  snake: ['strum', { earworm: 10 }, { dealt: 32 }, '+1'],
  turtle: ['hum hum', {}, { block: 2 }, '■+3'],
  rhino: ['hum hum', {}, { dealt: 20 }, '+20'],
  hedgehog: ['hum hum', {}, { dealt: 28 }, '*28'],
  elephant: ['hum hum strum', {}, { dealt: 15 }, '+1.6'],
  mime: ['- strum:3 strum:5', {}, { dealt: 9 + 27, lastShape: 'climb' }, '+0.5'],
  owl: ['strum strum', {}, { dealt: 28 }, 'x2.4'],
  peacock: ['- strum', {}, { dealt: 24 }, '♪♪♪♪'],
  woodpecker: [PLAIN, {}, { dealt: 6 + 9 + 12 }, '↑0.5'],
  monkey: ['tap', {}, { dealt: 4 + 14 }, '+14'],
  cat: [PLAIN, {}, { dealt: 36 }, 'x2'],
  fox: ['strum hum cheer', {}, { dealt: 15 }, 'x2.5'],
  chameleon: [FALL, { lastShape: 'climb' }, { dealt: 36 }, '+1'],
  magpie: ['strum', { coins: 80 }, { dealt: 9 }, '+0.5'],
  lion: ['strum', {}, { dealt: 10, taken: 13 }, 'x1.7'],
  rooster: ['strum', {}, { dealt: 13 }, 'x2.2'],
  crow: ['strum', { health: 30 }, { dealt: 18 }, '+2'],
  mouse: [PLAIN, {}, { dealt: 24 }, '♪♪'],
};

test.each(MUSICIANS.ids)('the %s does what it says, and shows its part', (id) => {
  const [tune, before, after, part] = TRIALS[id];
  const played = fightWith('boar', { ...before, band: [id] }).play(tune);
  expect(played).toMatchObject(after);
  expect(played.shown.preview.parts).toEqual([part]);
});

test('a musician whose tune is not played sits out', () => {
  const { dealt, shown } = fightWith('boar', { band: ['lark', 'parrot', 'owl', 'otter', 'fox'] }).play(PLAIN);
  expect([dealt, shown.preview.hype, shown.preview.parts.join('')]).toEqual([18, 10, '']);
});

test('musicians combine: Hype is added and then multiplied, whatever the order of the seats', () => {
  const band = ['lark', 'squirrel', 'giraffe', 'mouse', 'chameleon'];
  for (const seats of [band, band.toReversed()]) {
    // (1 + 0.5 + 1) x 1.7 is 4.3, on 6, 6 again, 18 and 12.
    expect(fightWith('boar', { band: seats }).play(CLIMB).dealt).toBe(25 + 25 + 77 + 51);
  }
});

test('a tune that is two shapes pays the musicians of both', () => {
  const { preview } = fightWith('boar', { band: ['mime', 'lark', 'duck'] }).play('- strum:3 strum:5').shown;
  expect(preview).toMatchObject({ shape: 'climb', alsoShapes: ['echo'], parts: ['+0.5', 'x1.7', '+0.8'] });
});

test('what a musician has grown is kept for the run', () => {
  const { gig, play } = fightWith('boar', { band: ['goat'] });
  const hypes = [CLIMB, FALL, CLIMB].map((tune) => play(tune).shown.preview.hype);
  expect([hypes, gig.band]).toEqual([[11, 11, 12], [{ id: 'goat', tally: 2 }]]);
});

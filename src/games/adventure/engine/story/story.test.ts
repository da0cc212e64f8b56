import { expect, test } from 'vitest';
import { CONTENT } from '../../chapters/whole.ts';
import { scenario } from '../../testing/scenario.ts';
import { noteDeed } from '../quests/deeds.ts';
import { GAP, withGaps } from './gaps.ts';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const FOLK = CONTENT.breeds.all.filter(({ side }) => side === 'folk').slice(0, 24);
const gapsIn = (lines) => lines.join('').split(GAP).length - 1;

function having(deeds, map = '@.', options = {}) {
  const game = scenario(map, options);
  for (const deed of deeds) noteDeed(game.hero, deed);
  return game.wait();
}

const heard = (deeds) =>
  FOLK.map(
    ({ id }) =>
      having(deeds, '@N', { key: { N: { creature: id } } })
        .walk('east')
        .view().dialog,
  );

test('a faded line keeps its names, numbers, goods and controls, and most of every word', () => {
  const line = 'Press Space: attack north for 12500 coins, a pickaxe and a *golden thing* in Thistlewick.';
  expect(withGaps(CONTENT, line, ALPHABET)).toBe(line);
  const words = withGaps(CONTENT, 'every single village garden yields plenty, however little anyone labours', ALPHABET);
  expect(words.split(' ').map((word) => gapsIn([word]))).toEqual([1, 0, 0, 1, 0, 0, 1, 0, 0, 1]);
  expect(words).not.toMatch(/(^| )_|_( |,|$)/);
});

test.each(['where', 'counts', 'shots'])('"%s" keeps its letters, since its gap would suggest another word', (word) => {
  expect(withGaps(CONTENT, word, ALPHABET)).toBe(word);
});

test('speech has gaps for the eye alone, and each boss closes some', () => {
  const bosses = CONTENT.story.losses.map(({ boss }) => `beat:${boss}`);
  const stages = [0, 2, 8, bosses.length].map((count) => heard(bosses.slice(0, count)));
  const [first, second, third, last] = stages.map((dialogs) => gapsIn(dialogs.flatMap(({ faded }) => faded)));
  expect(first).toBeGreaterThan(FOLK.length);
  expect([second < first, third < second, third > 0, last]).toEqual([true, true, true, 0]);
  expect(gapsIn(stages[0].flatMap(({ lines, options }) => [...lines, ...options.map(({ label }) => label)]))).toBe(0);
  const remarks = (dialogs) => dialogs.filter(({ lines }) => /E and S are back/.test(lines.at(-1))).length;
  expect([remarks(stages[0]), remarks(stages[1]) > 0]).toEqual([0, true]);
});

test('a riddle is left whole', () => {
  const { lines, faded } = having([], '@S', { key: { S: { prop: { kind: 'sign', holds: 'riddle' } } } })
    .walk('east')
    .view().dialog;
  expect(faded).toEqual(lines);
});

test('the last boss wins the run; the ending waits through a reload, shows once, and play goes on', () => {
  expect([having([]).run.outcome, having([]).view().ending]).toEqual(['playing', undefined]);
  const game = having(['beat:whole-alphabet']).reload();
  expect([game.run.outcome, game.view().lostLetters, game.view().ending.pages.length]).toEqual(['won', '', 5]);
  expect(game.run.legal()).toContainEqual({ type: 'close' });
  game.do({ type: 'close' }).reload().walk('east');
  expect([game.run.outcome, game.view().ending, game.hero.x]).toEqual(['won', undefined, 1]);
  expect(game.send({ type: 'close' }).ok).toBe(false);
});

test('the Proofreader reads the ending again, to one who has won', () => {
  const meet = (deeds) => having(deeds, '@N', { key: { N: { creature: 'proofreader' } } }).walk('east');
  expect(() => meet([]).choose(/ending/)).toThrow('No option');
  expect(
    meet(['beat:whole-alphabet', 'read:ending'])
      .choose(/ending/)
      .view().ending,
  ).toBeDefined();
});

test('each tribe and each choice changes the ending', () => {
  const told = (deeds, tribe?) => {
    const game = having(['beat:whole-alphabet', ...deeds]);
    game.hero.tribe = tribe;
    return JSON.stringify(game.view().ending.pages);
  };
  const choices = [
    [],
    ['rob:nomad'],
    ['rob:nomad', 'beat:nomad'],
    ['complete:nomads-price'],
    ['beat:fire-chief'],
    ['beat:fire-chief', 'beat:earth-chief'],
    ['beat:fire-chief', 'beat:water-chief', 'beat:earth-chief'],
    ['choose:oracle-why:glory'],
    ['choose:oracle-what:margin'],
    ['choose:oracle-which:bread'],
  ];
  const endings = [...choices.map((deeds) => told(deeds)), ...['fire', 'water', 'earth'].map((id) => told([], id))];
  expect(new Set(endings).size).toBe(endings.length);
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { winRateOf } from '../src/apps/sim/win-rate.ts';
import { glyphbound } from './terminal/command.ts';
import { scratchFolder } from './terminal/terminal.ts';

function fileWith(text) {
  const path = join(scratchFolder(), 'bot.mjs');
  writeFileSync(path, text);
  return path;
}

const moduleOf = (act) => ['--bot', fileWith(`export default () => ({ act(view, legal, imagine) { ${act} } });`)];

function programOf(answer) {
  const lines = `import { createInterface } from 'node:readline';
    for await (const line of createInterface({ input: process.stdin })) { const { view, legal } = JSON.parse(line); ${answer} }`;
  return ['--bot-command', `"${process.execPath}" "${fileWith(lines)}"`];
}

function sim(...args) {
  const { stdout, stderr, status } = glyphbound(['sim', ...args, '--json']);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('a module and a program that choose alike play the same games, beside our rungs', () => {
  const noisy = moduleOf("console.log('Hello'); view.tick = -1; return legal()[0];");
  const { runs, summary, ladder } = sim('cards', '--runs', '3', ...noisy);
  expect(
    sim('cards', '--runs', '3', '--no-ladder', ...programOf('console.log(JSON.stringify(legal[0]));')).runs,
  ).toEqual(runs);
  expect(runs.map(({ outcome, cause }) => cause ?? outcome)).toEqual(['lost', 'lost', 'lost']);
  expect([summary, ladder.best]).toEqual([winRateOf(0, 3), sim('cards', '--runs', '3').summary]);
});

test('runs that are spread over the cores are those that are played one by one', () => {
  const many = sim('party', '--bot', 'mindless', '--runs', '21', '--size', '5').runs;
  expect(sim('party', '--bot', 'mindless', '--seed', 'glyphbound-21', '--size', '5').runs).toEqual(many.slice(-1));
});

describe('a bot loses its run, with the cause, and the next is played', () => {
  const third = (mistake, otherwise = 'return legal()[0];') => `if (view.tick === 2) { ${mistake} } ${otherwise}`;
  const answer = 'else console.log(JSON.stringify(legal[0]));';
  test.each([
    ['It threw: Oops', () => moduleOf(third("throw new Error('Oops');"))],
    ['It did not answer within 1 s.', () => moduleOf(third('for (;;);'))],
    ['It exited, with the code 3.', () => moduleOf(third('process.exit(3);'))],
    ['It answered "mvoe", which is no command', () => moduleOf(third("return { type: 'mvoe' };"))],
    ['It threw: imagine() needs a seed.', () => moduleOf(third('imagine();'))],
    [
      'It made no move 100 times in a row. The last was refused',
      () => moduleOf(third("return { type: 'take-back', slot: 0 };")),
    ],
    ['It answered "Hello", which is not JSON.', () => programOf(third("console.log('Hello');", answer))],
    ['It did not answer within 1 s.', () => programOf(third('', answer))],
    ['It ended, with the code 4.', () => programOf(third('process.exit(4);', answer))],
  ])('%s', (cause, bot) => {
    // Only a bot that is meant to hang is given so little time, which a busy machine could use up.
    const patience = cause.includes('within') ? ['--bot-timeout', '1'] : [];
    const lost = { outcome: 'lost', cause: expect.stringContaining(cause) };
    expect(sim('cards', '--runs', '3', '--no-ladder', ...patience, ...bot()).runs).toMatchObject([lost, lost, lost]);
  });
});

test.each([
  ['There is no bot at "./nobody.js"', () => ['--bot', './nobody.js']],
  ['must be a function that returns a bot', () => ['--bot', fileWith('export const bot = 1;')]],
  ['Unknown instrument "kazoo"', () => ['--instrument', 'kazoo', ...moduleOf('')]],
  ['exists already', () => ['--record', fileWith('')]],
])('a mistake is one line: %s', (cause, args) => {
  const { status, stderr } = glyphbound(['sim', 'cards', '--no-ladder', ...args()]);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});

test('each run is recorded, and `watch` finds the same end', () => {
  const folder = scratchFolder();
  const { runs } = sim('valor', '--mode', 'match', '--runs', '2', '--record', join(folder, 'run.glyphreplay'));
  const watched = ['run', 'run-2'].map((name) =>
    JSON.parse(glyphbound(['watch', join(folder, `${name}.glyphreplay`), '--json']).stdout),
  );
  expect(watched).toMatchObject(runs.map(({ hash, outcome }) => ({ game: 'valor', hash, outcome })));
  expect(readFileSync(join(folder, 'run.glyphreplay')).length).toBeLessThan(10_000);
});

test("the margin is Wilson's", () => {
  expect(winRateOf(8, 10)).toMatchObject({ rate: 0.8, low: expect.closeTo(0.49, 2), high: expect.closeTo(0.943, 2) });
});

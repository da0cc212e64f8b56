import { copyFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { loadRun } from '../src/apps/library/index.ts';
import { inDelve } from './adventure/delve-staging.ts';
import { ROOT, glyphbound } from './terminal/command.ts';
import { IS_POSIX, playInTerminal, runIn, savesOf, scratchFolder } from './terminal/terminal.ts';

/** Prints the terminal's modes after the game has ended. */
const THEN_MODES = '"$@"; code=$?; stty -a; exit $code';

function begin(game, settings?, data = scratchFolder()) {
  return { data, terminal: playInTerminal([game, '--seed', 'pty', '--data', data], settings) };
}

function expectRestored({ screen, output }) {
  if (!IS_POSIX) return;
  expect(screen.buffer.active.type).toBe('normal');
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
  expect(output).toMatch(/[^-]icanon/);
  expect(output).toMatch(/[^-]echo /);
}

describe.concurrent('in a pseudo-terminal', () => {
  test('the adventure is walked, resized, helped, saved by Ctrl-C, and goes on', async () => {
    const { data, terminal } = begin('adventure', { wrapper: THEN_MODES });
    await terminal.sees('Follow the path (6 east)');
    terminal.press('east');
    await terminal.sees('(5 east)');
    terminal.resize(60, 20);
    await terminal.sees('at least 80×24');
    terminal.resize(120, 40);
    await terminal.sees((text) => /^ Arrows +Walk.{60,}Esc Menu$/.test(text.split('\n')[39]));
    terminal.press('?');
    await terminal.sees('How to play');
    expect(await terminal.quit()).toBe(0);
    expectRestored(terminal);

    const again = playInTerminal(['adventure', '--data', data]);
    await again.sees('(5 east)');
    await again.quit();
    expect(savesOf(data)).toHaveLength(1);
  });

  test('X rolls a Scout two tiles', async () => {
    const data = scratchFolder();
    const terminal = playInTerminal(['adventure', '--seed', 'pty', '--class', 'scout', '--data', data]);
    await terminal.sees('Follow the path (6 east)');
    terminal.press('east');
    await terminal.sees('(5 east)');
    terminal.press('x');
    await terminal.sees('(3 east)');
    expect(await terminal.quit()).toBe(0);
  });

  test('a gift is walked to and taken in Delve', async () => {
    const { data, terminal } = begin('delve');
    await terminal.sees('Choose one gift');
    terminal.press('south');
    await terminal.sees('Take: ');
    terminal.press('e');
    await terminal.sees('Find the treasure room');
    await terminal.quit();
    expect(runIn(data).view().delve.score.total).toBe(100);
  });

  test('a finished run of Delve unlocks letters, and the next is started with one', async () => {
    const [data, game] = [scratchFolder(), inDelve({ floor: 3 })];
    const file = join(data, 'delve-1.glyphsave');
    writeFileSync(file, game.slay([game.hero]).run.save());
    const ended = playInTerminal(['delve', '--save', file, '--data', data]);
    await ended.sees('Unlocked: the letters E and B!');
    await ended.sees('Nearest feat: Reach the last floor (3/6)');
    await ended.quit();

    const terminal = playInTerminal(['delve', '--data', data]);
    await terminal.sees('Choose your hero');
    terminal.press('6');
    await terminal.sees('E, the Ember');
    terminal.press('3');
    await terminal.sees('Letter: E');
    terminal.press('\x7f');
    await terminal.sees('Choose your hero');
    terminal.press('1');
    await terminal.sees('Choose one gift');
    await terminal.quit();
    expect(loadRun(readFileSync(join(data, 'delve-2.glyphsave'))).view().hero.letters).toBe('E');
  });

  test('a turn of cards is played without a single colour under NO_COLOR', async () => {
    const { data, terminal } = begin('cards', { env: { NO_COLOR: '1' } });
    await terminal.sees('Choose an augment');
    terminal.press('1123\r');
    await terminal.sees(/takes \d+/);
    await terminal.quit();
    expect(runIn(data).view().fight.standing.turn).toBe(1);
    if (!IS_POSIX) return;
    const inks = terminal.output.split('\x1b[').flatMap((code) => /^([\d;]*)m/.exec(code)?.[1] ?? []);
    expect(new Set(inks)).toEqual(new Set(['0', '7']));
  });

  test('a party wins a battle by its hints', async () => {
    const { data, terminal } = begin('party');
    await terminal.sees('Battles won: 0');
    terminal.press('hh'.repeat(60));
    await terminal.sees(/Battles won: [1-9]/);
    await terminal.quit();
    expect(runIn(data).view().battlesWon).toBeGreaterThan(0);
  });

  test('a key that does not take a hint does its usual job', async () => {
    const { terminal } = begin('party');
    await terminal.sees('Battles won: 0');
    terminal.press('h');
    await terminal.sees('A good move');
    terminal.press('i');
    await terminal.sees((text) => text.includes('Statistics') && !text.includes('A good move'));
    await terminal.quit();
  });

  test.runIf(IS_POSIX).each(['SIGTERM', 'SIGHUP'])(
    'Valor plays a round, and %s saves it and restores the screen',
    async (signal) => {
      const { data, terminal } = begin('valor');
      await terminal.sees('round 1');
      terminal.press('www');
      await terminal.sees('round 2');
      terminal.signal(signal);
      expect(await terminal.exited).toBe(0);
      expect(terminal.screen.buffer.active.type).toBe('normal');
      expect(runIn(data).view().round).toBe(2);
    },
  );

  // Which of these comes first, when a window is closed, is a matter of chance. A resize sets off the staged ones.
  test.runIf(IS_POSIX).each([
    ['the terminal hangs up', ''],
    ['a write fails', `process.stdout.emit('error', { code: 'EIO' })`],
    ['SIGHUP comes twice', `process.emit('SIGHUP'), process.kill(process.pid, 'SIGHUP')`],
  ])('the last step is kept when %s', async (_how, staged) => {
    const data = scratchFolder();
    const saboteur = join(data, 'saboteur.mjs');
    writeFileSync(saboteur, staged && `process.stdout.on('resize', () => (${staged}));`);
    const { terminal } = begin('adventure', { env: { NODE_OPTIONS: `--import=${pathToFileURL(saboteur)}` } }, data);
    await terminal.sees('(6 east)');
    const { x } = runIn(data).view().hero;
    terminal.press('east');
    await terminal.sees('(5 east)');
    if (staged) terminal.resize(100, 30);
    else terminal.hangUp();
    await terminal.exited;
    expect(runIn(data).view().hero.x).toBe(x + 1);
  });

  test.runIf(IS_POSIX)('a fault restores the terminal, keeps the last good save and leaves a report', async () => {
    const data = scratchFolder();
    const saboteur = join(data, 'saboteur.mjs');
    writeFileSync(saboteur, `process.stdout.on('resize', () => (String.prototype.normalize = () => null.glyph));`);
    const { terminal } = begin(
      'valor',
      { wrapper: THEN_MODES, env: { NODE_OPTIONS: `--import=${pathToFileURL(saboteur)}` } },
      data,
    );
    await terminal.sees('round 1');
    terminal.press('www');
    await terminal.sees('round 2');
    terminal.resize(400, 60);
    expect(await terminal.exited).toBe(1);
    expectRestored(terminal);
    expect(runIn(data).view().round).toBe(2);
    const [, report] = /The game broke.*last good save.*glyphbound replay (\S+)/.exec(terminal.output);
    const after = join(data, 'after');
    expect(glyphbound(['replay', report, '--save', after]).stdout).toContain('all 3 steps');
    expect(loadRun(readFileSync(after)).hash()).toBe(runIn(data).hash());
  });

  test('two terminals on one save lose nothing of each other', async () => {
    const { data, terminal: first } = begin('valor');
    await first.sees('round 1');
    const { terminal: second } = begin('valor', {}, data);
    await second.sees('round 1');
    first.press('www');
    await first.sees('round 2');
    second.press('w');
    await second.sees('√ done');
    await Promise.all([first.quit(), second.quit()]);
    const ticks = savesOf(data).map((path) => loadRun(readFileSync(path)).view().tick);
    expect(ticks.sort()).toEqual([1, 3]);
  });
});

describe('through a pipe', () => {
  const piped = (game, input, data = scratchFolder(), ...flags) => ({
    data,
    ...glyphbound(['play', game, '--data', data, ...flags], input),
  });

  test('a run of cards is played to its end by numbers', () => {
    const { stdout, status, data } = piped('cards', '1\n'.repeat(600), undefined, '--seed', 'pipe');
    expect(status).toBe(0);
    expect(stdout).toMatch(/Defeat\nThe song ends on floor \d+/);
    expect(stdout).not.toContain('\x1b');
    expect(runIn(data).outcome).toBe('lost');
  });

  test.each(['party', 'valor'])('%s asks again after a bad answer, and saves when the input ends', (game) => {
    const { stdout, data } = piped(game, '0\nnorth\n\n99999\n?\n 1 \r\n');
    expect(stdout.match(/That is not a choice/g)).toHaveLength(4);
    expect(stdout).toContain('How to play');
    expect(runIn(data).view().tick).toBe(1);
    expect(readdirSync(data).filter((name) => name.endsWith('.draft'))).toEqual([]);
  });

  test.each([
    ['a line without end', `1\n${'\0'.repeat(5_000_000)}`, 'a line of more than 64 kB'],
    ['no usable answer', `1\n${'y\n'.repeat(5000)}`, '1000 answers in a row'],
  ])('input with %s is refused, and what was played is saved', (_what, input, cause) => {
    const { status, stderr, data } = piped('party', input);
    expect([status, runIn(data).view().tick]).toEqual([1, 1]);
    expect(stderr).toMatch(new RegExp(`^glyphbound: Standard input .*${cause}.* Saved in `));
    expect(readdirSync(data).filter((name) => name.startsWith('report'))).toEqual([]);
  });

  test('an option of another game is ignored with a warning, and starts no save of its own', () => {
    const { data } = piped('cards', '1\n', undefined, '--seed', 'pipe');
    const { status, stderr } = piped('cards', '1\n', data, '--seed', 'pipe', '--class', 'mage');
    expect([status, stderr]).toEqual([0, '--class does not apply to cards, and is ignored.\n']);
    expect([savesOf(data).length, runIn(data).view().tick]).toEqual([1, 2]);
  });

  test('a missing replay is named before the missing terminal', () => {
    expect(glyphbound(['watch', 'nope']).stderr).toContain('Cannot read nope');
  });

  test('a real-time game says that it needs a terminal', () => {
    expect(piped('adventure', '')).toMatchObject({ status: 1, stderr: expect.stringContaining('needs a terminal') });
  });

  test('a damaged save is explained and left as it is', () => {
    const data = scratchFolder();
    const path = join(data, 'cards-1.glyphsave');
    const damaged = readFileSync(join(ROOT, 'test/saves/cards-1.glyphsave')).subarray(0, -9);
    writeFileSync(path, damaged);
    expect(piped('cards', '1\n', data).stderr).toMatch(/cards-1.glyphsave: .*damaged.*--new/);
    expect(piped('cards', '1\n', data, '--new').status).toBe(0);
    expect(readFileSync(path)).toEqual(damaged);
  });

  test('a folder that cannot be written is named before play begins', () => {
    const file = join(scratchFolder(), 'file');
    copyFileSync(join(ROOT, 'LICENSE'), file);
    expect(piped('cards', '1\n', join(file, 'saves'))).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(file),
    });
  });
});

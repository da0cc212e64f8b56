// The built program in a real pseudo-terminal, read through a terminal emulator.
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { loadRun } from '../../src/apps/library/index.ts';
import { COMMAND } from './command.ts';

export const KEYS = {
  north: '\x1b[A',
  south: '\x1b[B',
  east: '\x1b[C',
  west: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  ctrlC: '\x03',
};

const folders = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'glyphbound-')));
  return folders.at(-1);
}

export const savesOf = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.glyphsave'))
    .map((name) => join(folder, name));

export const runIn = (folder) => loadRun(readFileSync(savesOf(folder)[0]));

/** Windows has no `sh`, `stty` or signals, and its console rewrites a program's escape codes. */
export const IS_POSIX = process.platform !== 'win32';

/** Starts `glyphbound play`. `wrapper` is a shell script that runs it as "$@", and is left out on Windows. */
export function playInTerminal(args, { columns = 80, rows = 24, env = {}, wrapper = '', command = 'play' } = {}) {
  const screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const shell = wrapper && IS_POSIX ? ['sh', '-c', wrapper, 'sh'] : [];
  const [program, ...words] = [...shell, process.execPath, ...COMMAND, command, ...args];
  const child = pty.spawn(program, words, {
    name: 'xterm',
    cols: columns,
    rows,
    env: { ...process.env, NO_COLOR: '', ...env },
  });
  const terminal = {
    screen,
    output: '',
    /** Resolves to the exit code, once all that was printed is on the screen. */
    exited: new Promise((resolve) => child.onExit(({ exitCode }) => screen.write('', () => resolve(exitCode)))),
    press: (keys) => child.write(KEYS[keys] ?? keys),
    signal: (name) => child.kill(name),
    /** As when its window is closed. */
    hangUp: () => child.destroy(),
    text() {
      const { active } = screen.buffer;
      return Array.from({ length: screen.rows }, (_, y) => active.getLine(active.baseY + y).translateToString(true))
        .join('\n')
        .replaceAll('\u00a0', ' ');
    },
    resize(width, height) {
      screen.resize(width, height);
      child.resize(width, height);
    },
    /** Waits for some text, or for a test of the text to pass. */
    async sees(wanted) {
      const test =
        typeof wanted === 'function' ? wanted : (text) => (wanted.test ? wanted.test(text) : text.includes(wanted));
      for (let waited = 0; waited < 30_000; waited += 10) {
        if (test(terminal.text())) return terminal.text();
        await sleep(10);
      }
      child.kill(IS_POSIX ? 'SIGKILL' : undefined);
      throw new Error(`The terminal never showed ${wanted}:\n${terminal.text()}`);
    },
    quit() {
      terminal.press('ctrlC');
      return terminal.exited;
    },
  };
  child.onData((data) => {
    terminal.output += data;
    screen.write(data);
  });
  return terminal;
}

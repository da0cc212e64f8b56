import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { createProgram } from '../src/apps/cli/program.ts';
import { codex } from '../src/apps/codex/codex.ts';
import { CODEX_KINDS } from '../src/kit/codex/entry.ts';
import { scratchFolder } from './online/server.ts';
import { COMMAND, glyphbound } from './terminal/command.ts';

function expectMistake({ status, stdout, stderr }, cause) {
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^glyphbound: \P{Cc}+\n$/u);
  expect(stderr).toContain(cause);
}

test.each((await createProgram()).commands.map((command) => command.name()))('%s has help with an example', (name) => {
  const { status, stdout, stderr } = glyphbound([name, '--help']);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain(`Example:\n  glyphbound ${name}`);
});

test.each([
  [['serv'], "unknown command 'serv'"],
  [['help', 'serv'], "unknown command 'serv'"],
  [['serve', '--prot', '1'], '--prot'],
  [['serve', '--port', '70000'], 'from 0 to 65535'],
  [['serve', '--host', ''], '--host needs an address'],
  [['sim'], "missing required argument 'game'"],
  [['sim', 'che\n\u001b[2Jss', '--json'], 'Unknown game'],
  [['sim', 'cards', '--until', 'nowhere'], '--until names a place, and cards has none'],
  [['sim', 'adventure', '--until', 'nowhere'], 'Unknown place "nowhere"'],
  [['heroes', 'extra'], 'too many arguments'],
])('%j is a mistake of one line', (args, cause) => {
  expectMistake(glyphbound(args), cause);
});

test('serve prints its address when it is ready, and a second one on that port says why it cannot start', async () => {
  const server = spawn(process.execPath, [...COMMAND, 'serve', '--port', '0', '--data', scratchFolder()]);
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, 'data');
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(String(line));
  expect(await (await fetch(url)).text()).toContain('<title>Glyphbound</title>');
  expectMistake(glyphbound(['serve', '--port', port]), 'that port is in use');
});

test('codex --json prints all the content, and nothing else', () => {
  const { status, stdout, stderr } = glyphbound(['codex', '--json']);
  expect([status, stderr]).toEqual([0, '']);
  const { entries } = JSON.parse(stdout);
  expect(entries).toEqual(codex());
  expect(entries.filter(({ kind, name, text }) => !CODEX_KINDS.includes(kind) || !name || !text)).toEqual([]);
  expect(new Set(entries.map(({ game, kind, id }) => `${game} ${kind} ${id}`)).size).toBe(entries.length);
});

test('a search that finds nothing says so', () => {
  expect(glyphbound(['codex', 'xyzzy']).stdout).toBe('Nothing in the codex matches "xyzzy".\n');
});

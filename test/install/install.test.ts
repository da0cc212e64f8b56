// Installs the package as a user would, outside the checkout.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Person } from '../online/server.ts';
import { ROOT } from '../terminal/command.ts';

const PROGRAM = `
import { loadRun, startRun } from 'glyphbound';
import { Mage } from 'glyphbound/heroes';

const run = startRun('cards', { seed: 'abc' });
const isTwin: boolean = loadRun(run.save()).hash() === run.hash();
// @ts-expect-error The types must be real ones.
const level: string = new Mage('Ash').level;
console.log(isTwin, level);
`;

describe.each(['tarball', 'git URL'])('from a %s', (source) => {
  let folder;
  const run = (program, args, input = '') =>
    execFileSync(program, args, { cwd: folder, input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26 });
  const command = () => join(folder, 'node_modules/.bin/glyphbound');

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'glyphbound-'));
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    const pack = () => `./${run('npm', ['pack', ROOT, '--silent']).trim().split('\n').at(-1)}`;
    run('npm', ['install', '--no-audit', '--no-fund', source === 'tarball' ? pack() : `git+${pathToFileURL(ROOT)}`]);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test('it serves the game, and lets a guest in', async () => {
    const server = spawn(command(), ['serve', '--port', '0', '--log-level', 'warn'], {
      cwd: folder,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => server.kill() && once(server, 'exit'));
    let said = '';
    server.stdout.on('data', (text) => (said += text));
    await expect.poll(() => said, { timeout: 60_000 }).toMatch(/http:\S+:\d+/);
    const [url] = /http:\S+:\d+/.exec(said);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(script, url))).headers.get('content-type')).toMatch(/javascript/);
    const guest = await (await Person.arrive(url)).join();
    expect(guest.view.zone.id).toBe('city');
    await guest.link.leave();
  });

  test('its commands run', () => {
    mkdirSync(join(folder, 'tables'));
    writeFileSync(join(folder, 'tables/Weaponry.csv'), 'Name,Cost,Level,Damage,Required Hands\nOar,300,1,90,2\n');
    const glyphbound = (line, input) => run(command(), line.split(' '), input);
    expect(glyphbound('sim adventure --until intro')).toContain('Won 1 of 1');
    expect(glyphbound('map hills').split('\n').length).toBeGreaterThan(200);
    expect(glyphbound('codex gravehound')).toContain('Delve');
    expect(glyphbound('heroes', '0\n')).toMatch(/hero/i);
    expect(glyphbound('tables tables')).toContain('Weaponry');
    expect(glyphbound('play cards --data saves', '1\n')).toContain('augment');
    expect(() => glyphbound('replay package.json')).toThrow(/report/);
  });

  test('its manual comes with it, and has no dead link', () => {
    const home = join(folder, 'node_modules/glyphbound');
    const pages = readdirSync(home, { recursive: true }).filter((path) => /^(docs.)?[\w-]+\.md$/.test(path));
    const links = pages.flatMap((page) =>
      Array.from(readFileSync(join(home, page), 'utf8').matchAll(/\]\((?!http|#)([^)#]+)/g), ([, to]) =>
        join(dirname(page), to),
      ),
    );
    expect(links).toContain(join('docs', 'library.md'));
    expect(links.filter((path) => !existsSync(join(home, path)))).toEqual([]);
  });

  test('both libraries import, with their types', () => {
    writeFileSync(join(folder, 'program.ts'), PROGRAM);
    run(join(ROOT, 'node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', '--target', 'es2023', 'program.ts']);
    expect(run(process.execPath, ['program.js'])).toBe('true 1\n');
  });
});

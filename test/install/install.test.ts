// Installs the package as a user would, outside the checkout.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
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

/** It is only compiled. */
const MISTAKES = `
import { loadRun, startRun, tileAt, type Run } from 'glyphbound';
import { createBot } from 'glyphbound/bots';
import { Armor, Item } from 'glyphbound/heroes';

const run = startRun('adventure', { class: 'mage' });
const health: number = run.view().hero.health;
const ground: string | undefined = tileAt(run.view(), run.view().hero)?.ground;
for (const event of run.tick()) if (event.type === 'hit') console.log(event.damage + health, ground);
run.send(createBot('adventure', 'best', 'a').act(run.glance(), () => run.legal()) ?? { type: 'move', direction: 'east' });
const anyRun: Run = run;
const view = anyRun.view();
if (view.game === 'cards') console.log(view.fight?.hand, loadRun(run.save(), 'valor').clone().view().monsters[0]?.at.x);
const slot: 'Body' = Item.Slot.Body;
// @ts-expect-error
run.send({ type: 'mvoe', direction: 'east' });
// @ts-expect-error
run.send({ type: 'move', direction: 'left' });
// @ts-expect-error
run.send({ type: 'perform' });
// @ts-expect-error
run.view().hero.helth;
// @ts-expect-error
startRun('cards').view().hero;
// @ts-expect-error
startRun('valor', { mode: 'tournament' });
// @ts-expect-error
startRun('adventure', { sead: 'a' });
// @ts-expect-error
createBot('cards', 'best', 'a').act(run.view(), () => []);
// @ts-expect-error
Armor.ArmorType.Lether;
`;

/** The examples in the manual of the first release. */
const FIRST_RELEASE = `
import { loadRun, startRun } from 'glyphbound';

const run = startRun('adventure', { seed: 'abc', class: 'knight' });
run.send({ type: 'move', direction: 'east' });
run.tick(30);
const twin = loadRun(run.save());
console.log(twin.hash() === run.hash());
for (let tick = 0; tick < 9000 && run.outcome === 'playing'; tick++) {
  const commands = run.legal();
  run.send(commands[Math.floor(Math.random() * commands.length)]);
  run.tick();
}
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

  const compile = (...files) =>
    run(join(ROOT, 'node_modules/.bin/tsc'), [...'--strict --module nodenext --target es2023'.split(' '), ...files]);

  test('the libraries import, mistakes do not compile, and programs of the first release do', () => {
    const programs = { 'program.ts': PROGRAM, 'mistakes.ts': MISTAKES, 'first.ts': FIRST_RELEASE };
    for (const [name, text] of Object.entries(programs)) writeFileSync(join(folder, name), text);
    compile(...Object.keys(programs));
    expect(run(process.execPath, ['program.js'])).toBe('true 1\n');
    expect(run(process.execPath, ['first.js'])).toBe('true\n');
  });

  test('the examples of the tutorial compile and run', () => {
    cpSync(join(folder, 'node_modules/glyphbound/docs/examples'), folder, { recursive: true });
    compile('--checkJs', '--noEmit', 'first-run.js', 'valor-search.js', 'intro-walker.js');
    const sim = (...words) => JSON.parse(run(command(), ['sim', ...words, '--no-ladder', '--json'])).runs;
    expect(run(process.execPath, ['first-run.js'])).toMatch(/^The run is (won|lost), on floor \d+\.\n$/);
    expect(sim('valor', '--mode', 'match', '--bot', './valor-search.js')).toMatchObject([{ outcome: 'won' }]);
    expect(sim('adventure', '--bot', './intro-walker.js', '--until', 'intro')).toMatchObject([{ outcome: 'won' }]);
    const [python] = sim('cards', '--bot-command', 'python3 first-choice.py');
    expect([python.cause, python.ticks > 20]).toEqual([undefined, true]);
    expect(readFileSync(join(ROOT, 'docs/library.md'), 'utf8')).toContain(
      readFileSync(join(folder, 'first-run.js'), 'utf8'),
    );
  });
});

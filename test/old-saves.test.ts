// test/saves/README.md tells how these saves were made.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PLAYERS } from '../src/apps/library/players.ts';
import { loadRun } from '../src/apps/library/index.ts';
import { readLabel } from '../src/core/run/unseal.ts';
import { seconds } from '../src/core/time.ts';
import { holdingsOf } from './saves/holdings.ts';

const FOLDER = new URL('saves/format-1/', import.meta.url);
const HOLDINGS = JSON.parse(readFileSync(new URL('holdings.json', FOLDER), 'utf8'));
const NAMES = Object.keys(HOLDINGS);
const ENDED = {
  'delve-won': 'won',
  'delve-lost': 'lost',
  'cards-won': 'won',
  'cards-lost': 'lost',
  'party-fallen': 'lost',
  'valor-won': 'won',
  'valor-lost': 'lost',
};

const fileOf = (name) => readFileSync(new URL(`${name}.glyphsave`, FOLDER));

/** Lets the bot play until `isDone`, and says whether it came to that. */
function playOn(run, isDone) {
  const bot = PLAYERS[run.game].best('on');
  const legal = () => run.legal().filter(({ type }) => type !== 'leave');
  let accepted = 0;
  for (let tick = 0; tick < seconds(180); tick++) {
    if (isDone(run.glance(), accepted)) return true;
    const command = bot.act(run.glance(), legal);
    if (command && run.send(command).ok) accepted++;
    run.tick();
  }
  return false;
}

test('every save of format 1 is listed, and is of that format', () => {
  const files = readdirSync(FOLDER).filter((name) => name.endsWith('.glyphsave'));
  expect(files.sort()).toEqual(NAMES.map((name) => `${name}.glyphsave`).sort());
  expect(new Set(NAMES.flatMap((name) => readLabel(fileOf(name)).games.map(({ version }) => version)))).toEqual(
    new Set([1]),
  );
});

test.each(NAMES)('%s holds what it did, also when it is saved again', (name) => {
  const run = loadRun(fileOf(name));
  expect(holdingsOf(run)).toEqual(HOLDINGS[name]);
  expect(holdingsOf(loadRun(run.save({ compress: false })))).toEqual(HOLDINGS[name]);
});

test.each(Object.entries(ENDED))('%s is still over', (name, outcome) => {
  expect(loadRun(fileOf(name)).outcome).toBe(outcome);
});

test.each(NAMES.filter((name) => !(name in ENDED)))('%s plays on', (name) => {
  const run = loadRun(fileOf(name));
  const { outcome } = run;
  expect(playOn(run, (_view, accepted) => accepted >= 20 || run.outcome !== outcome)).toBe(true);
  expect(loadRun(run.save({ compress: false })).hash()).toBe(run.hash());
});

test.each(NAMES.filter((name) => name.startsWith('boss-')))('the fight of %s goes on from where it was', (name) => {
  const { id, percentLeft } = HOLDINGS[name].boss;
  const run = loadRun(fileOf(name));
  const hasGained = ({ bout }) => bout?.boss === id && (bout.state === 'won' || 100 * bout.left < percentLeft - 1);
  expect(playOn(run, (view) => hasGained(view) || view.bout?.state !== 'fighting')).toBe(true);
  expect(hasGained(run.glance())).toBe(true);
});

test.each(['cards', 'party', 'valor'])('a game of %s at the tavern is left for the hero who sat down', (game) => {
  const run = loadRun(fileOf(`tavern-${game}`));
  run.send({ type: 'leave' });
  expect(holdingsOf(run)).toMatchObject({
    game: 'adventure',
    hero: 'Wren the scout',
    summary: { place: 'Thistlewick' },
  });
});

test.each([
  ['story-ending', 20],
  ['story-barrow', 1],
])('%s has the letters of its beaten bosses', (name, count) => {
  const run = loadRun(fileOf(name));
  run.tick(seconds(1));
  const { hero, lostLetters } = run.glance();
  const returned = [...'vesaflpownitqucgrdhm'].filter((letter) => !lostLetters.includes(letter));
  expect(returned).toHaveLength(count);
  expect([...hero.found.toLowerCase()]).toEqual(expect.arrayContaining(returned));
  expect([...lostLetters].filter((letter) => hero.found.toLowerCase().includes(letter))).toEqual([]);
});

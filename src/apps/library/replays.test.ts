import { expect, test } from 'vitest';
import { recorded } from '../../../test/replays.ts';
import { GAME_IDS } from '../../core/game.ts';
import { pack, unpack } from '../../core/pack.ts';
import { seal } from '../../core/run/seal.ts';
import { Tape } from '../../core/run/tape.ts';
import { unseal } from '../../core/run/unseal.ts';
import { Viewing } from '../../core/run/viewing.ts';
import { playOut } from '../../kit/bots/play-out.ts';
import { Transport } from '../../kit/replays/transport.ts';
import { GAMES } from './games.ts';
import { botOf } from './players.ts';
import { loadAny, startAny } from './runs.ts';

function checked(file, games = GAMES) {
  const viewing = new Viewing(games, file);
  Array.from(viewing.check());
  return viewing;
}

function withTape(file, change) {
  const snapshot = unseal(file);
  const steps = pack(change(unpack(snapshot.chunks['tape/steps'])));
  return seal({ ...snapshot, chunks: { ...snapshot.chunks, 'tape/steps': steps } });
}

test.each(GAME_IDS)('a replay of %s is small, ends as its run did, and seeks to where it plays to', (game) => {
  const { run, file } = recorded(game);
  const viewing = checked(file);
  const hashes = [];
  for (let frame = viewing.next(); frame; frame = viewing.next())
    if (viewing.frame % 73 === 0) hashes.push(viewing.run.hash());
  expect([viewing.run.hash(), viewing.frame]).toEqual([run.hash(), viewing.length]);
  expect(hashes.map((_, at) => (viewing.seek(73 * (at + 1)), viewing.run.hash()))).toEqual(hashes);
  expect(hashes.length).toBeGreaterThan(1);
  expect(file.length).toBeLessThan(20_000);
});

test.each(['delve', 'valor'])('a recording of %s goes on through saves, and leaves the hash alone', (game) => {
  const plain = startAny(game, { seed: 'on' });
  let run = startAny(game, { seed: 'on' });
  let tape = new Tape(run);
  for (let sitting = 0; sitting < 3; sitting++) {
    for (const each of [run, plain]) playOut(each, botOf(game, 'best', 'on'), { maxTicks: 70 });
    run = loadAny(run.save());
    tape = new Tape(run);
  }
  const viewing = checked(tape.export());
  expect(viewing.run.hash()).toBe(startAny(game, { seed: 'on' }).hash());
  viewing.seek(viewing.length);
  expect([viewing.length, viewing.run.hash()]).toEqual([210, plain.hash()]);
});

test('a save whose recording is damaged still plays, and is recorded from there', () => {
  const run = loadAny(withTape(recorded('cards').run.save(), () => 'nonsense'));
  expect(checked(new Tape(run).export()).run.hash()).toBe(run.hash());
});

test('a replay that other rules would play differently is refused before any of it is shown', () => {
  const cards = GAMES.get('cards');
  const apply = (gig, ...rest) => ((gig.purse += Number(gig.tick === 120)), cards.apply(gig, ...rest));
  const others = new Map([['cards', { ...cards, apply }]]);
  expect(() => checked(recorded('cards').file, others)).toThrow('recorded with other rules');
});

test.each([
  ['is a save, and not a replay', () => startAny('cards').save()],
  ['is a save, and not a replay', () => recorded('cards', 5).run.save()],
  ['not a Glyphbound replay', () => new TextEncoder().encode('Hello there')],
  ['cut short', (file) => file.slice(0, -9)],
  ['from a newer Glyphbound', (file) => withTape(file, (tape) => ({ ...tape, version: 2 }))],
  ['longer than any replay', (file) => withTape(file, (tape) => ({ ...tape, trails: [{ steps: [2e6], hash: '' }] }))],
  ['a step that is no command', (file) => withTape(file, (tape) => ({ ...tape, commands: [] }))],
  ['is not JSON', (file) => withTape(file, (tape) => ({ ...tape, commands: tape.commands.map(() => '{') }))],
])('a bad replay is refused: %s', (cause, spoil) => {
  expect(() => checked(spoil(recorded('cards', 5).file))).toThrow(cause);
});

test('a replay is not taken for a save', () => {
  expect(() => loadAny(recorded('cards', 5).file)).toThrow('This file is a replay, and not a save.');
});

test('the transport plays, hastens, pauses, steps, skips and stops at the end', () => {
  const viewing = checked(recorded('delve', 900).file);
  let shown = 0;
  const transport = new Transport(viewing, { show: () => shown++, cut: () => undefined });
  const steps = [
    () => transport.advance(1),
    () => (transport.hasten(1), transport.advance(1)),
    () => (transport.step(1), transport.advance(1)),
    () => transport.step(-1),
    () => transport.skip(1),
    () => (transport.toggle(), transport.advance(60)),
  ];
  expect(steps.map((step) => (step(), viewing.frame))).toEqual([30, 90, 91, 90, 390, 900]);
  expect([shown, transport.isPaused, transport.position]).toEqual([601, true, '0:30 / 0:30']);
});

import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TICKS_PER_SECOND, seconds } from '../../core/time.ts';
import { seatBot } from '../../games/adventure/chapters/seats.ts';
import { viewOf } from '../../games/adventure/engine/modes/match-view.ts';
import { located, witnessed } from '../../games/adventure/engine/modes/witness.ts';
import { gathering } from '../../games/adventure/testing/gathering.ts';
import { Reader, Writer } from './bytes.ts';
import { DeltaReader } from './delta-reader.ts';
import * as tag from './delta-tags.ts';
import { DeltaWriter } from './delta-writer.ts';
import { Differences } from './differences.ts';
import { FrameReader, FrameWriter } from './frame.ts';
import { blankTiles, readTiles, writeTiles } from './tiles.ts';

function pipe(differences = new Differences()) {
  const out = new Writer();
  const [writer, reader] = [new DeltaWriter(out, differences), new DeltaReader()];
  let last;
  return (value) => {
    out.length = 0;
    if (writer.write(value)) last = reader.read(new Reader(out.written()));
    return { value: last, size: out.length };
  };
}

// Few keys, ids and sizes, so that one value is often much like the last.
const { value: plain } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      fc.constantFrom(undefined, null, true, false, 0, 0.25, -3),
      fc.maxSafeInteger(),
      fc.string({ unit: 'binary' }),
    ),
    fc.double().map((number) => number + 0),
    fc.uint8Array({ minLength: 5, maxLength: 6, max: 1 }),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.array(fc.record({ x: fc.nat(9), y: fc.integer({ min: -1, max: 9 }) }, { noNullPrototype: true }), {
      maxLength: 3,
    }),
    fc.array(fc.record({ id: fc.nat(4), part: tie('value') }, { noNullPrototype: true }), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'id', '7', 'length'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('any run of plain values arrives whole, and none is changed by a later one', () => {
  fc.assert(
    fc.property(fc.array(plain, { maxLength: 8 }), (values) => {
      const send = pipe();
      expect(values.map((value) => send({ value }).value.value)).toEqual(values);
    }),
    { numRuns: 200 },
  );
});

test('a row of tiles costs a byte each, and nothing while it stays, even if it is changed in place later', () => {
  const [send, tiles] = [pipe(), Array.from({ length: 20 }, (_, at) => ({ x: 100 - at, y: 50 + (at % 2) }))];
  send({ tiles: [] });
  expect([send({ tiles }).size, send({ tiles }).size]).toEqual([26, 0]);
  tiles[3].y++;
  expect(send({ tiles }).value).toEqual({ tiles });
});

test('frozen values may come and go among the others, and none is written to', () => {
  const freezeSome = (value, coins) => {
    if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return value;
    for (const part of Object.values(value)) freezeSome(part, coins);
    return coins.next().value ? Object.freeze(value) : value;
  };
  fc.assert(
    fc.property(fc.array(plain, { maxLength: 6 }), fc.infiniteStream(fc.boolean()), (values, coins) => {
      const run = [...values, ...values.toReversed()].map((value) => freezeSome(value, coins));
      const [send, copies] = [pipe(), structuredClone(run)];
      expect(run.map((value) => send({ value }).value.value)).toEqual(copies);
      expect(run).toEqual(copies);
    }),
    { numRuns: 200 },
  );
});

test('a frozen value is not read again, even if it was the same as the one before', () => {
  const send = pipe();
  let reads = 0;
  const standings = () =>
    Object.freeze([
      {
        get score() {
          return ++reads && 3;
        },
      },
    ]);
  const [first, second] = [standings(), standings()];
  for (const rows of [first, second]) send({ rows });
  reads = 0;
  expect([send({ rows: second }).value, reads]).toEqual([{ rows: [{ score: 3 }] }, 0]);
});

test('the difference between two frozen records is worked out once for all who held the first', () => {
  const differences = new Differences();
  const pipes = [pipe(differences), pipe(differences), pipe(differences)];
  let reads = 0;
  const walker = (x) =>
    Object.freeze({
      facing: x ? 'east' : 'south',
      get x() {
        return ++reads && x;
      },
    });
  const [before, after] = [walker(0), walker(1)];
  for (const send of pipes) send({ actor: before });
  pipes[0]({ actor: after });
  reads = 0;
  expect(pipes.map((send) => send({ actor: after }).value.actor)).toEqual(Array(3).fill({ facing: 'east', x: 1 }));
  expect(reads).toBe(0);
});

test('things that happen arrive each time, even if they are just like the last', () => {
  const happening = fc.record({ type: fc.constantFrom('hit', 'cue'), part: plain }, { noNullPrototype: true });
  fc.assert(
    fc.property(fc.array(fc.array(happening, { maxLength: 3 }), { maxLength: 4 }), (lists) => {
      const out = new Writer();
      const [writer, reader, twice] = [new DeltaWriter(out), new DeltaReader(), lists.flatMap((list) => [list, list])];
      for (const list of twice) writer.writeEach(list);
      const from = new Reader(out.written());
      expect(twice.map(() => reader.readEach(from))).toEqual(twice);
    }),
  );
});

test('any run of windows of tiles arrives whole', () => {
  const stretch = fc.record({ length: fc.nat(300), sight: fc.nat(2), ground: fc.nat(1), scenery: fc.nat(1) });
  const step = fc.record({ x: fc.integer({ min: -2, max: 2 }), y: fc.constantFrom(0, 1, -1, 99) });
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.array(stretch, { maxLength: 30, size: 'max' }), step)), (windows) => {
      const [held, out] = [blankTiles(), new Writer()];
      let read = blankTiles();
      for (const [stretches, moved] of windows) {
        const tiles = blankTiles();
        let at = 0;
        for (const { length, ...tile } of stretches) {
          for (const layer in tiles) tiles[layer].fill(tile.sight && tile[layer], at, at + length);
          at += length;
        }
        out.length = 0;
        writeTiles(out, held, moved, tiles);
        deepStrictEqual((read = readTiles(new Reader(out.written()), read, moved)), tiles);
      }
    }),
  );
});

test('a change in place is noticed, costs a few bytes, and leaves the rest the same objects', () => {
  const send = pipe();
  const actors = Array.from({ length: 50 }, (_, id) => ({ id, x: id, kind: 'prism' }));
  const before = send({ actors }).value;
  actors.shift();
  actors[20].x++;
  const { value, size } = send({ actors });
  expect([value, size < 16]).toEqual([{ actors }, true]);
  expect(value.actors[0]).toBe(before.actors[1]);
});

test('texts still arrive when there are more than are remembered', () => {
  const send = pipe();
  const texts = Array.from({ length: 2500 }, (_, number) => `line ${number}`);
  for (const lines of [texts, texts.toReversed()]) expect(send({ lines }).value).toEqual({ lines });
});

test('a party in the Hills gets its views exactly, in under 3 kB a second and with no seed', () => {
  const { match, enter } = gathering('casual', 'the-secret-seed');
  const seats = ['scout', 'knight', 'mage', 'hunter'].map((each) => enter(each, { class: each }));
  const bots = seats.map(({ key }) => seatBot('casual', key));
  const [{ hero }] = seats;
  const [writer, reader, sent, ticks] = [new FrameWriter(), new FrameReader(), [], seconds(20)];
  let events = [];
  for (let tick = 0; tick < ticks; tick++) {
    seats.forEach((seat, index) => {
      const command = bots[index].act(viewOf(match, seat), () => match.legal(seat));
      if (command) match.send(seat, command);
    });
    const happened = match.advance();
    const all = happened.map((event) => located(match.world, event));
    events.push(...witnessed(match.world.stageOf(hero), hero, all).map(({ event }) => event));
    if (tick % 2 === 1) continue;
    const frame = { view: viewOf(match, seats[0]), ack: tick, refusals: [], events, chat: [], muted: [] };
    sent.push(Buffer.from(writer.write(frame) ?? writer.heartbeat(frame)));
    deepStrictEqual(reader.read(sent.at(-1)), frame);
    events = [];
  }
  const all = Buffer.concat(sent);
  expect(hero.deeds.step).toBeGreaterThan(40);
  expect([all.includes('the-secret-seed'), all.includes('hills')]).toEqual([false, true]);
  expect(all.length / (ticks / TICKS_PER_SECOND)).toBeLessThan(3000);
});

function bytesOf(...numbers) {
  const out = new Writer();
  for (const number of numbers.flat()) out.whole(number);
  return out.written();
}
const times = (count, ...numbers) => Array(count).fill(numbers).flat();

test.each([
  ['a list of four thousand million', bytesOf(tag.LIST, 4e9, 0, 0, 0)],
  ['two gigabytes', bytesOf(tag.BYTES, 2e9, 0)],
  ['a record of a thousand million keys', bytesOf(tag.RECORD, 0, 1e9)],
  ['a part far beyond the end of its list', bytesOf(tag.LIST, 1, 0, 0, 4e9, tag.SMALL, 0)],
  ['a text longer than its frame', bytesOf(tag.TEXT, 0, 100, 65)],
  ['a text that was never spelled', bytesOf(tag.TEXT, tag.COMMON_TEXTS.length + 7)],
  ['lists nested a thousand deep', bytesOf(times(1000, tag.LIST, 1, 0, 0, 1), tag.SMALL, times(1000, 0))],
  [
    'a large list copied over and over',
    bytesOf(tag.LIST, 1, 0, 0, 1, tag.LIST, 1e5, 0, 0, 0, times(1e5, 1, tag.CHANGES, 0), 0),
  ],
  ['a number without end', Uint8Array.of(tag.WHOLE, ...times(1000, 255), 0)],
])('a delta that asks for %s is refused before the work is done', (_, bytes) => {
  expect(() => new DeltaReader().read(new Reader(bytes))).toThrow(/^A (frame|number in a frame) /);
});

test('the map of a world of 512 by 512 tiles is within the bounds', () => {
  const [map, out] = [{ ground: new Uint8Array(512 * 512).fill(1), scenery: new Uint8Array(512 * 512) }, new Writer()];
  new DeltaWriter(out).write(map);
  const { ground, scenery } = new DeltaReader().read(new Reader(out.written()));
  expect([Buffer.compare(ground, map.ground), Buffer.compare(scenery, map.scenery)]).toEqual([0, 0]);
});

test('a frame of more than a megabyte is not read', () => {
  expect(() => new FrameReader().read(new Uint8Array(2 ** 20 + 1))).toThrow('A frame is too large.');
});

import { createHash } from 'node:crypto';
import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { TOYS, registryOf, startToy, toyGame } from '../../../test/support/toy-game.ts';
import { hashValue } from '../hash.ts';
import { LIMITS } from '../limits.ts';
import { pack, unpack } from '../pack.ts';
import { load } from './open.ts';
import { SaveError } from './save-error.ts';
import { seal } from './seal.ts';
import { readLabel, unseal } from './unseal.ts';

const snapshot = startToy().snapshot();
const { games, summary } = snapshot;

function errorOf(file, registry = TOYS) {
  try {
    load(registry, file);
  } catch (error) {
    expect(error).toBeInstanceOf(SaveError);
    return error;
  }
  return expect.fail('It loaded.');
}

/** Writes a file as docs/saves.md describes it, without the game's own writer. */
function fileOf(header, body = new Uint8Array()) {
  const text = strToU8(JSON.stringify({ format: 1, games, summary, ...header }));
  const length = Buffer.alloc(4);
  length.writeUInt32BE(text.length);
  return Buffer.concat([strToU8('GLYPHSAV'), length, strToU8(hashValue(text)), text, body]);
}

function fileOfOnePart(body, size) {
  const part = { name: 'world', length: body.length, size, deflated: true, checksum: hashValue(body) };
  return fileOf({ chunks: [part] }, body);
}

test('a file written to the documented layout loads', () => {
  const { world } = snapshot.chunks;
  expect(load(TOYS, fileOfOnePart(deflateSync(world), world.length)).hash()).toBe(startToy().hash());
});

test.each([1, 3, 4, 8, 256])('a long part of any density loads: runs of %d bytes', (run) => {
  const noise = createHash('shake256', { outputLength: 1_000_000 }).update('parts').digest();
  const words = (_, at) => noise[noise[Math.floor(at / run)] * run + (at % run)];
  const world = Uint8Array.from(noise, run === 1 ? undefined : words);
  expect(hashValue(unseal(seal({ games, summary, chunks: { world } })).chunks.world)).toBe(hashValue(world));
});

test('a save loads from a window onto a larger buffer, and is left as it was', () => {
  const file = startToy().save({ compress: false });
  const padded = Buffer.concat([Buffer.alloc(3), file, Buffer.alloc(3)]);
  load(TOYS, padded.subarray(3, -3)).send({ type: 'dig' });
  expect([...padded.subarray(3, -3)]).toEqual([...file]);
});

test('empty parts survive', () => {
  const chunks = { nothing: new Uint8Array(), something: Uint8Array.of(1) };
  expect(unseal(seal({ games, summary, chunks })).chunks).toEqual(chunks);
});

describe.each([true, false])('damage (compressed: %s)', (compress) => {
  const file = startToy().save({ compress });

  test('every truncation is a SaveError', () => {
    for (let length = 0; length < file.length; length++) {
      expect(errorOf(file.subarray(0, length)).fault).toBe(length < 8 ? 'foreign' : 'damaged');
    }
  });

  test('every flipped bit is a SaveError', () => {
    for (let bit = 0; bit < 8 * file.length; bit++) {
      const flipped = file.slice();
      flipped[bit >> 3] ^= 1 << (bit & 7);
      expect(errorOf(flipped).fault).toBe(bit < 64 ? 'foreign' : 'damaged');
    }
  });

  test('bytes after the end are noticed', () => {
    expect(errorOf(Buffer.concat([file, Buffer.from('\n')])).message).toContain('after its end');
  });
});

test('a state that breaks its schema is damaged, and the field is named', () => {
  const world = pack({ ...unpack(snapshot.chunks.world), coins: -1 });
  expect(errorOf(seal({ ...snapshot, chunks: { world } })).message).toContain('coins is too small');
  expect(errorOf(seal({ ...snapshot, chunks: {} })).message).toContain('"world" is missing');
  expect(errorOf(seal({ ...snapshot, chunks: { world: Uint8Array.of(0xdc) } })).fault).toBe('damaged');
});

test('a save that waits for a visit which it does not hold is damaged', () => {
  const world = pack({ ...unpack(snapshot.chunks.world), isAway: true });
  expect(errorOf(seal({ ...snapshot, chunks: { world } })).message).toContain('do not belong together');
});

test.each([undefined, 'GLYPHSAV', [1], new ArrayBuffer(9)])('%j is no save', (value) => {
  expect(errorOf(value).fault).toBe('foreign');
});

describe('limits', () => {
  test('a file past the limit is refused unread', () => {
    expect(errorOf(new Uint8Array(LIMITS.saveBytes + 1)).message).toContain('16 MB');
    expect(errorOf(new Uint8Array(LIMITS.saveBytes)).fault).toBe('foreign');
  });

  const bomb = deflateSync(new Uint8Array(8_000_000));

  test('parts that say they unpack past the limit are refused', () => {
    expect(errorOf(fileOfOnePart(bomb, LIMITS.unpackedSaveBytes + 1)).fault).toBe('too-big');
  });

  test.each([100, 8_000_001])('a part that lies about its size (%d) is damaged', (size) => {
    expect(errorOf(fileOfOnePart(bomb, size)).message).toContain('stated size');
  });
});

describe('versions', () => {
  test.each([
    ['format', fileOf({ format: 2, chunks: 'anything' })],
    ['state', seal({ ...snapshot, games: [{ id: 'adventure', version: 2 }] })],
    ['game', seal({ ...snapshot, games: [{ id: 'chess', version: 1 }] })],
  ])('a newer %s is refused, and its summary can still be read', (_what, file) => {
    expect(errorOf(file)).toMatchObject({ name: 'SaveError', fault: 'newer' });
    expect(readLabel(file).summary).toEqual(summary);
  });

  const changeCoins = (change) => (chunks) => {
    const world = unpack(chunks.world);
    return { world: pack({ ...world, coins: change(world.coins) }) };
  };
  const third = registryOf(
    toyGame('adventure', { migrations: [changeCoins((n) => n + 1), changeCoins((n) => n * 10)] }),
  );

  test.each([
    [1, 10],
    [2, 0],
    [3, 0],
  ])('a save of version %d takes just the later migrations, in order', (version, coins) => {
    const run = load(third, seal({ ...snapshot, games: [{ id: 'adventure', version }] }));
    expect(run.view().coins).toBe(coins);
    expect(readLabel(run.save()).games).toEqual([{ id: 'adventure', version: 3 }]);
  });

  test('a migration that fails gives a SaveError', () => {
    expect(errorOf(seal({ ...snapshot, chunks: {} }), third).fault).toBe('damaged');
  });
});

import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { allSlots, fillStorage, newBrowser } from '../../../../../test/support/browser-storage.ts';
import { hashValue } from '../../../../core/hash.ts';
import { LIMITS } from '../../../../core/limits.ts';
import { database } from '../database.ts';
import { SlotTakenError } from '../faults.ts';
import { readRecord, updateRecord } from '../records.ts';
import { SlotWriter, addSlot } from '../slot-writer.ts';
import { listSlots } from '../slots.ts';
import { BackupError, isBackup, openBackup } from './file.ts';
import { makeBackup } from './make.ts';
import { asCollection, asHistory } from './restore-records.ts';
import { restoreBackup } from './restore.ts';

const SETTINGS = 'glyphbound.settings';
const RUNS = {
  name: 'runs',
  schema: z.looseObject({ runs: z.array(z.object({ id: z.string(), endedAt: z.number() })) }),
  initial: { runs: [] },
};

// A save here is a word, and one that starts with "bad" cannot be played.
const file = (word) => new TextEncoder().encode(word);
const wordOf = (save) => save && new TextDecoder().decode(save.file);
const isPlayable = async (bytes) => !wordOf({ file: bytes }).startsWith('bad');
const restore = (backup) => restoreBackup(backup, { isPlayable, joinable: [asHistory(RUNS)] });
const games = async () => (await allSlots()).map(({ latest }) => wordOf(latest)).sort();
const copies = async () => (await allSlots()).map(({ latest, previous }) => [wordOf(latest), wordOf(previous)]);
const finish = (id, endedAt) => updateRecord(RUNS, (book) => ({ ...book, runs: [{ id, endedAt }, ...book.runs] }));

/** Continues the most recent game, and saves it once for each word. */
async function playOn(...words) {
  const { writer } = await SlotWriter.claim((await listSlots())[0].slot);
  for (const word of words) await writer.write(file(word));
  return writer;
}

let laptop, phone;

beforeEach(async () => {
  [laptop, phone] = [newBrowser(), newBrowser()];
  await laptop.enter();
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** Backs up the browser at hand, and restores that in another. */
async function carryTo(browser) {
  const backup = await makeBackup();
  await browser.enter();
  return restore(backup);
}

test('an empty browser gets every slot, history and setting, and a second restoring adds nothing', async () => {
  await addSlot(file('hills'));
  await playOn('barrow');
  for (const word of ['twin', 'twin', 'bad']) await addSlot(file(word));
  await finish('a', 1);
  await (await database()).put('records', { of: 'a newer release' }, 'unknown');
  localStorage.setItem(SETTINGS, JSON.stringify({ music: 2, keyMarks: { KeyW: 'z' } }));
  localStorage.setItem('glyphbound-online', JSON.stringify({ token: 'secret' }));
  const times = async () => (await listSlots()).map(({ savedAt }) => savedAt);
  const [backup, before] = [await makeBackup(), [await copies(), await times()]];
  expect(await backup.text()).not.toContain('secret');

  await phone.enter();
  expect(await restore(backup)).toMatchObject({ games: { added: 4 }, settings: 'restored' });
  expect(await restore(backup)).toEqual({
    games: { added: 0, advanced: 0, present: 4, damaged: 0 },
    records: { restored: [], present: ['runs', 'unknown'], refused: [] },
    settings: 'present',
  });
  expect([await copies(), await times()]).toEqual(before);
  expect(await (await database()).getAll('records')).toEqual([
    { runs: [{ id: 'a', endedAt: 1 }] },
    { of: 'a newer release' },
  ]);
  expect({ ...localStorage }).toEqual({ [SETTINGS]: '{"music":2}' });
});

describe('a game that this browser has', () => {
  beforeEach(() => addSlot(file('hills')));

  test('is left alone if it has been played further', async () => {
    const backup = await makeBackup();
    await playOn('barrow', 'desert', 'ocean');
    expect((await restore(backup)).games.present).toBe(1);
    expect(await copies()).toEqual([['ocean', 'desert']]);
  });

  test('is brought up to date, there and back, if only the other was played', async () => {
    await carryTo(phone);
    await playOn('barrow', 'desert');
    expect((await carryTo(laptop)).games.advanced).toBe(1);
    expect(await copies()).toEqual([['desert', 'hills']]);
    await playOn('ocean');
    await carryTo(phone);
    expect(await copies()).toEqual([['ocean', 'desert']]);
  });

  test('stops the tab that has it open, when it is brought up to date', async () => {
    const idle = await playOn();
    await carryTo(phone);
    await playOn('barrow');
    await carryTo(laptop);
    await expect(idle.write(file('stale'))).rejects.toThrow(SlotTakenError);
    expect(await games()).toEqual(['barrow']);
  });

  test('is kept beside the other if both were played', async () => {
    await carryTo(phone);
    await playOn('barrow', 'desert', 'ocean');
    const backup = await makeBackup();
    await laptop.enter();
    await playOn('jungle');
    await restore(backup);
    await restore(backup);
    expect(await games()).toEqual(['jungle', 'ocean']);
  });

  test('is never replaced by a save that cannot be played', async () => {
    await carryTo(phone);
    await playOn('bad');
    await carryTo(laptop);
    expect(await games()).toEqual(['bad', 'hills']);
  });

  test('comes back beside itself if it has been damaged since', async () => {
    const backup = await makeBackup();
    await playOn('bad');
    await restore(backup);
    await restore(backup);
    expect(await games()).toEqual(['bad', 'hills']);
  });

  test('is recognised if it came as an exported file', async () => {
    await phone.enter();
    await addSlot(file('hills'));
    await carryTo(laptop);
    expect(await games()).toEqual(['hills']);
  });
});

test('two tabs that restore at once add each game once', async () => {
  for (const word of ['a', 'b', 'c']) await addSlot(file(word));
  const backup = await makeBackup();
  await phone.enter();
  await Promise.all([restore(backup), restore(backup)]);
  expect(await games()).toEqual(['a', 'b', 'c']);
});

test('a full storage stops it with the reason, and restoring again finishes it', async () => {
  await addSlot(file('hills'));
  const backup = await makeBackup();
  await phone.enter();
  const full = fillStorage();
  expect((await restore(backup)).fault).toBe("The browser's storage is full.");
  full.mockRestore();
  expect(await (await database()).count('writers')).toBe(0);
  await restore(backup);
  expect(await games()).toEqual(['hills']);
});

test("histories are joined by time, and this browser's own settings stand", async () => {
  await finish('shared', 1);
  await carryTo(phone);
  await finish('on the phone', 3);
  localStorage.setItem(SETTINGS, JSON.stringify({ music: 1, speed: 50, bindings: { cards: { a: 'b' }, legends: {} } }));
  const backup = await makeBackup();
  await laptop.enter();
  await finish('early', 2);
  await finish('late', 4);
  localStorage.setItem(SETTINGS, JSON.stringify({ music: 9, bindings: { legends: { c: 'd' } } }));
  await restore(backup);
  expect((await readRecord(RUNS)).runs.map(({ id }) => id)).toEqual(['late', 'on the phone', 'early', 'shared']);
  expect(JSON.parse(localStorage.getItem(SETTINGS))).toEqual({
    music: 9,
    speed: 50,
    bindings: { cards: { a: 'b' }, legends: { c: 'd' } },
  });
});

test('an unreadable history neither spoils a good one nor is replaced by it', async () => {
  await (await database()).put('records', { runs: 'many' }, 'runs');
  await phone.enter();
  await finish('good', 1);
  expect((await carryTo(laptop)).records.refused).toEqual(['runs']);
  expect(await (await database()).get('records', 'runs')).toEqual({ runs: 'many' });
  expect((await carryTo(phone)).records.refused).toEqual(['runs']);
  expect((await readRecord(RUNS)).runs).toHaveLength(1);
});

test('a Songbook of a thousand long songs fits', async () => {
  const song = Array(80).fill(Array(4).fill({ note: 1, voice: 'attack' }));
  const runs = Array.from({ length: 1000 }, (_, at) => ({ id: `${at}`, endedAt: at, song }));
  await (await database()).put('records', { runs }, 'runs');
  const { records } = await openBackup(await makeBackup());
  expect(records[0].value.runs).toHaveLength(1000);
});

describe('the reader', () => {
  /** Writes a file as docs/saves.md describes it, without the game's own writer. */
  function backupOf(header, ...bodies) {
    const text = file(
      typeof header === 'string' ? header : JSON.stringify({ format: 1, records: [], settings: {}, ...header }),
    );
    const length = Buffer.alloc(4);
    length.writeUInt32BE(text.length);
    return new Blob(['GLYPHBAK', length, hashValue(text), text, ...bodies]);
  }
  const entryOf = (word) => ({ savedAt: 1, length: word.length, checksum: hashValue(file(word)) });
  const gameOf = (...saves) => ({ versions: { [saves[0].checksum]: 2 }, saves });

  async function refusalOf(backup) {
    const error = await restore(backup).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(BackupError);
    expect(await games()).toEqual([]);
    return error.message;
  }

  const documented = backupOf({ games: [gameOf(entryOf('new'), entryOf('old'))] }, 'new', 'old');

  test('takes a file written to the documented layout', async () => {
    expect([await isBackup(documented), await isBackup(new Blob(['GLYPHSAV']))]).toEqual([true, false]);
    await restore(documented);
    expect(await copies()).toEqual([['new', 'old']]);
  });

  test('refuses every truncation, every changed byte of the header, and bytes after the end', async () => {
    const bytes = new Uint8Array(await documented.arrayBuffer());
    for (let at = 8; at < bytes.length; at++) {
      expect(await refusalOf(documented.slice(0, at))).toContain('cut short');
      if (at < bytes.length - 6)
        expect(await refusalOf(new Blob([bytes.with(at, bytes[at] ^ 1)]))).toContain('damaged');
    }
    expect(await refusalOf(new Blob([documented, '\n']))).toContain('after its end');
  });

  test('falls back on the save before a damaged one, and counts a game that has no other', async () => {
    const header = { games: [gameOf(entryOf('new'), entryOf('old')), gameOf(entryOf('only'))] };
    expect((await restore(backupOf(header, 'nex', 'old', 'onlx'))).games).toMatchObject({ added: 1, damaged: 1 });
    expect(await games()).toEqual(['old']);
  });

  test.each([
    ['a newer format', { format: 2, games: 'anything' }, 'newer Glyphbound'],
    ['no object', 'null', 'not valid'],
    ['no JSON', '{', 'not JSON'],
    ['too many games', { games: Array(LIMITS.backupGames + 1).fill(0) }, 'at most 5000 games'],
    ['a save past the limit', { games: [gameOf({ ...entryOf('a'), length: LIMITS.saveBytes + 1 })] }, 'not valid'],
    ['a time that no date can show', { games: [gameOf({ ...entryOf(''), savedAt: 9e15 })] }, 'not valid'],
  ])('refuses %s', async (_what, header, reason) => {
    expect(await refusalOf(backupOf(header))).toContain(reason);
  });

  test('refuses a header past the limit without reading it', async () => {
    const backup = backupOf(' '.repeat(LIMITS.backupHeaderBytes + 1));
    const slices = vi.spyOn(backup, 'slice');
    expect(await refusalOf(backup)).toContain('16 MB');
    expect(slices.mock.calls).toEqual([[0, 28]]);
  });
});

test('two collections are joined, and one that adds nothing changes nothing', () => {
  const { join } = asCollection({});
  expect([join(['AXE'], ['FOX', 'AXE']), join(['AXE', 'FOX'], ['FOX'])]).toEqual([['AXE', 'FOX'], undefined]);
});

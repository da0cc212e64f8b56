import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { allSlots, fillStorage, newBrowser } from '../../../../test/support/browser-storage.ts';
import { TOYS, startToy } from '../../../../test/support/toy-game.ts';
import { load } from '../../../core/run/open.ts';
import { Autosave } from './autosave.ts';
import { database } from './database.ts';
import { SlotTakenError } from './faults.ts';
import { readRecord, updateRecord } from './records.ts';
import { SlotWriter, addSlot } from './slot-writer.ts';
import { deleteSlot, listSlots, readSlot } from './slots.ts';

const file = (byte) => Uint8Array.of(byte);
const contents = async () => (await allSlots()).map(({ latest, previous }) => [latest.file[0], previous?.file[0]]);

beforeEach(() => newBrowser().enter());

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe('slots', () => {
  test('a slot keeps its latest save and the one before', async () => {
    const writer = await SlotWriter.create();
    await Promise.all([1, 2, 3].map((byte) => writer.write(file(byte))));
    expect(await contents()).toEqual([[3, 2]]);
  });

  test('the latest slot is listed first, and a number is never used twice', async () => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(1);
    await addSlot(file(1));
    const deleted = await addSlot(file(2));
    await deleteSlot(deleted);
    now.mockReturnValue(2);
    expect(await addSlot(file(3))).toBeGreaterThan(deleted);
    expect((await contents()).map(([latest]) => latest)).toEqual([3, 1]);
  });

  test('once another tab has claimed a slot, the first can neither write nor discard it', async () => {
    const first = await SlotWriter.create();
    await first.write(file(1));
    const { writer: second } = await SlotWriter.claim(first.slot);
    await second.write(file(2));
    await expect(first.write(file(9))).rejects.toThrow(SlotTakenError);
    await first.discard();
    expect(await contents()).toEqual([[2, 1]]);
    await second.discard();
    expect(await contents()).toEqual([]);
  });

  test('a deleted slot does not come back', async () => {
    const writer = await SlotWriter.create();
    await writer.write(file(1));
    await deleteSlot(writer.slot);
    await expect(writer.write(file(2))).rejects.toThrow(SlotTakenError);
    await expect(SlotWriter.claim(writer.slot)).rejects.toThrow('deleted');
    expect(await contents()).toEqual([]);
  });

  test('after a failed write, the last good save becomes the previous one', async () => {
    const writer = await SlotWriter.create();
    await writer.write(file(1));
    const full = fillStorage();
    await expect(writer.write(file(2))).rejects.toThrow('Full');
    full.mockRestore();
    await writer.write(file(3));
    expect(await contents()).toEqual([[3, 1]]);
  });

  test('a writer outlives its connection', async () => {
    const writer = await SlotWriter.create();
    (await database()).close();
    await writer.write(file(1));
    expect(await contents()).toEqual([[1, undefined]]);
  });
});

describe('summaries', () => {
  test('a list tells of each latest save, and reads none', async () => {
    const run = startToy();
    const writer = await SlotWriter.create();
    await writer.write(file(1));
    await writer.write(run.save());
    const reads = ['get', 'getAll', 'openCursor'].map((method) => vi.spyOn(IDBObjectStore.prototype, method));
    expect(await listSlots()).toMatchObject([{ slot: writer.slot, revision: 2, label: { summary: run.summary } }]);
    expect(reads.flatMap(({ mock }) => mock.contexts.map(({ name }) => name))).toEqual(['summaries']);
  });

  /** Storage as the first release made and filled it. */
  async function enterFirstRelease(files) {
    const browser = newBrowser();
    vi.stubGlobal('indexedDB', browser.indexedDB);
    const db = await openDB('glyphbound', 1, {
      upgrade(made) {
        made.createObjectStore('saves', { keyPath: ['slot', 'copy'] });
        made.createObjectStore('writers', { autoIncrement: true });
        made.createObjectStore('retired');
        made.createObjectStore('records');
      },
    });
    await db.add('writers', 'never wrote');
    const slot = await db.add('writers', '1-2-3-4');
    for (const [at, each] of files.entries()) {
      await db.put('saves', { slot, copy: (at + 1) % 2, revision: at + 1, savedAt: 1000 + at, file: each });
    }
    await db.put('records', 7, 'wins');
    db.close();
    await browser.enter();
    return slot;
  }

  test('storage of version 1 opens whole, is summarised once, and plays on', async () => {
    const run = startToy();
    const slot = await enterFirstRelease([file(1), run.save()]);
    const listed = await listSlots();
    expect(listed).toMatchObject([{ slot, savedAt: 1001, label: { summary: run.summary } }]);
    expect(await (await database()).getAll('summaries')).toEqual(listed);
    expect(await readRecord({ name: 'wins', schema: z.int(), initial: 0 })).toBe(7);
    expect((await readSlot(slot)).previous.file).toEqual(file(1));

    const { writer, latest } = await SlotWriter.claim(slot);
    expect(load(TOYS, latest.file).hash()).toBe(run.hash());
    await writer.write(file(3));
    expect(await contents()).toEqual([[3, latest.file[0]]]);
  });

  test('with no room for its summary, a slot of version 1 is listed all the same', async () => {
    await enterFirstRelease([file(1)]);
    fillStorage('add');
    expect(await contents()).toEqual([[1, undefined]]);
  });
});

describe('a page that closes before its write is done', () => {
  async function closedAfter(byte) {
    const writer = await SlotWriter.create();
    await writer.write(file(1));
    const dropped = fillStorage();
    await expect(writer.writeBeforeClosing(Uint8Array.of(byte, 0, 255))).rejects.toThrow();
    dropped.mockRestore();
    return writer;
  }

  test('leaves its save for the next page, which clears it away', async () => {
    const { slot } = await closedAfter(2);
    expect((await SlotWriter.claim(slot)).latest.file).toEqual(Uint8Array.of(2, 0, 255));
    expect([await contents(), Object.keys(localStorage)]).toEqual([[[2, 1]], []]);
  });

  test('leaves nothing if the write is done after all', async () => {
    await (await SlotWriter.create()).writeBeforeClosing(file(1));
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test('never lands on a later save of its own', async () => {
    const writer = await closedAfter(2);
    const left = { ...localStorage };
    await writer.write(file(3));
    Object.assign(localStorage, left);
    expect(await contents()).toEqual([[3, 1]]);
  });

  test('never lands in a slot that another tab has taken, or brings back a deleted one', async () => {
    const [taken, deleted] = [await SlotWriter.create(), await SlotWriter.create()];
    await taken.write(file(1));
    await SlotWriter.claim(taken.slot);
    await deleteSlot(deleted.slot);
    for (const stale of [taken, deleted])
      await expect(stale.writeBeforeClosing(file(9))).rejects.toThrow(SlotTakenError);
    expect([await contents(), Object.keys(localStorage)]).toEqual([[[1, undefined]], []]);
  });
});

describe('autosave', () => {
  beforeEach(() => {
    vi.stubGlobal('document', new EventTarget());
    vi.stubGlobal('addEventListener', () => undefined);
    vi.stubGlobal('removeEventListener', () => undefined);
  });

  async function saved() {
    const run = startToy();
    const statuses = [];
    const autosave = new Autosave(run, () => statuses.push(autosave.status));
    await autosave.saveNow();
    const [{ slot: id }] = await listSlots();
    const storedHash = async () => load(TOYS, (await readSlot(id)).latest.file).hash();
    return { run, autosave, statuses, id, storedHash };
  }

  test('many calls at once store the last state, in one slot', async () => {
    const { run, autosave, storedHash } = await saved();
    for (let i = 0; i < 20; i++) {
      run.send({ type: 'dig' });
      autosave.save();
    }
    await expect.poll(storedHash).toBe(run.hash());
    expect((await listSlots()).map(({ revision }) => revision)).toEqual([3]);
  });

  test('a slow background save never lands on a newer one', async () => {
    const { run, autosave, storedHash } = await saved();
    autosave.save();
    run.send({ type: 'dig' });
    await autosave.saveNow();
    expect(await storedHash()).toBe(run.hash());
  });

  test('a failure is reported until a write succeeds', async () => {
    const { autosave, statuses } = await saved();
    const full = fillStorage();
    await autosave.saveNow();
    full.mockRestore();
    await autosave.saveNow();
    expect(statuses.slice(1)).toEqual([
      { kind: 'failed', reason: "The browser's storage is full." },
      { kind: 'saved' },
    ]);
  });

  test('a run that ends in a stale tab leaves the slot to the tab that has it', async () => {
    const { autosave, id } = await saved();
    await SlotWriter.claim(id);
    await autosave.discard();
    expect(await listSlots()).toHaveLength(1);
  });

  test('a discarded run stays gone, even with a save under way', async () => {
    const { autosave } = await saved();
    autosave.save();
    await autosave.discard();
    await autosave.saveNow();
    expect(await listSlots()).toEqual([]);
  });
});

describe('records', () => {
  const wins = { name: 'wins', schema: z.int(), initial: 0 };

  test('two changes at once both count', async () => {
    await Promise.all([1, 2].map((more) => updateRecord(wins, (count) => count + more)));
    expect(await readRecord(wins)).toBe(3);
  });

  test('an unreadable record is explained and left alone', async () => {
    await (await database()).put('records', 'many', 'odd');
    await expect(updateRecord({ ...wins, name: 'odd' }, () => 1)).rejects.toThrow('damaged or newer');
    expect(await (await database()).get('records', 'odd')).toBe('many');
  });
});

import 'fake-indexeddb/auto';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { TOYS, startToy } from '../../../test/toy-game.ts';
import { load } from '../../run/open.ts';
import { Autosave } from './autosave.ts';
import { database } from './database.ts';
import { readRecord, updateRecord } from './records.ts';
import { SlotTakenError, SlotWriter, addSlot, deleteSlot, listSlots, readSlot } from './slots.ts';

const file = (byte) => Uint8Array.of(byte);
const contents = async () => (await listSlots()).map(({ latest, previous }) => [latest.file[0], previous?.file[0]]);

function fillStorage() {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

beforeEach(async () => {
  for (const { id } of await listSlots()) await deleteSlot(id);
});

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
    const [{ id }] = await listSlots();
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
    expect((await listSlots()).map(({ latest }) => latest.revision)).toEqual([3]);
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

import { vi } from 'vitest';
import { database, reopened } from '../../src/kit/web/storage/database.ts';
import { listSlots, readSlot } from '../../src/kit/web/storage/slots.ts';
import 'fake-indexeddb/auto';

class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** An empty browser. After `enter`, the page's storage code works in it, until `vi.unstubAllGlobals`. */
export function newBrowser() {
  const [indexedDB, localStorage] = [new IDBFactory(), new FakeStorage()];
  const enter = async () => {
    const last = await database();
    vi.stubGlobal('indexedDB', indexedDB);
    vi.stubGlobal('localStorage', localStorage);
    await reopened(last);
  };
  return { indexedDB, enter };
}

/** Every slot with its saves, the most recently saved first. */
export async function allSlots() {
  return Promise.all((await listSlots()).map(({ slot }) => readSlot(slot)));
}

/** Makes writes fail, until `mockRestore` is called on the result. */
export function fillStorage(method = 'put') {
  return vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

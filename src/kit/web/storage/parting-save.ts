// WebKit drops the IndexedDB writes of a page that is closing. So such a page also leaves its save in localStorage,
// which is written at once, and the next page to read the slots moves it to its own.
import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { whole } from '../../../core/schema.ts';
import type { Database } from './database.ts';
import { playedTo } from './lineage.ts';
import { changeSlots, putSave, type Save } from './slot-transaction.ts';

/** The writer's token follows this. */
const PREFIX = 'glyphbound.parting.';

const schema = z.object({ slot: whole(), revision: whole(), savedAt: z.number(), file: z.string() });

/** Where localStorage is full or refused, the write to the slot is all there is. */
export function leavePartingSave(token: string, save: Save): void {
  try {
    localStorage.setItem(PREFIX + token, JSON.stringify({ ...save, file: btoa(strFromU8(save.file, true)) }));
  } catch {
    // The slot's own write reports any fault.
  }
}

export function dropPartingSave(token: string): void {
  try {
    localStorage.removeItem(PREFIX + token);
  } catch {
    // Then none was left.
  }
}

function partingKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** A save lands only if its writer still has the slot, and has stored nothing newer. */
async function land(db: Database, token: string, text: string): Promise<void> {
  const { file, ...save } = schema.parse(JSON.parse(text));
  await changeSlots(db, async (transaction) => {
    const holder = await transaction.objectStore('writers').get(save.slot);
    const stored = await transaction.objectStore('summaries').get(save.slot);
    if (holder !== token || save.revision <= (stored?.revision ?? 0)) return;
    const lineage = playedTo(save.revision, stored ?? { branch: token, versions: {} });
    await putSave(transaction, { ...save, file: strToU8(atob(file), true) }, lineage);
  });
}

export async function landPartingSaves(db: Database): Promise<void> {
  for (const key of partingKeys()) {
    const text = localStorage.getItem(key);
    try {
      if (text !== null) await land(db, key.slice(PREFIX.length), text);
      // Its writer may be alive, and have left another meanwhile.
      if (localStorage.getItem(key) === text) localStorage.removeItem(key);
    } catch {
      // It stays until there is room for it, and the slots can still be read.
    }
  }
}

import { database, type Database, type SlotSummary, type StoredSave } from './database.ts';
import { SlotTakenError } from './faults.ts';
import { landPartingSaves } from './parting-save.ts';
import { changeSlots, copiesOf, firstSummary, newestFirst, replaceWriter } from './slot-transaction.ts';

export interface Slot {
  readonly summary: SlotSummary;
  readonly latest: StoredSave;
  readonly previous?: StoredSave;
}

export const GONE = 'This save has been deleted in another tab.';

/** The database, with every save that closing pages have left for it. */
export async function slotDatabase(): Promise<Database> {
  const db = await database();
  await landPartingSaves(db);
  return db;
}

/** Reads a slot without disturbing the tab that may be playing it. A deleted one is `undefined`. */
export async function findSlot(id: number): Promise<Slot | undefined> {
  const transaction = (await slotDatabase()).transaction(['saves', 'summaries', 'writers']);
  const [copies, summary, token] = await Promise.all([
    transaction.objectStore('saves').getAll(copiesOf(id)),
    transaction.objectStore('summaries').get(id),
    transaction.objectStore('writers').get(id),
  ]);
  const [latest, previous] = newestFirst(copies);
  return latest && { summary: summary ?? firstSummary(latest, token!), latest, previous };
}

export async function readSlot(id: number): Promise<Slot> {
  const slot = await findSlot(id);
  if (!slot) throw new SlotTakenError(GONE);
  return slot;
}

/** Reads a slot that has no summary, and stores one for next time. In a full storage, the slot is listed all the same. */
async function addSummary(db: Database, id: number): Promise<SlotSummary | undefined> {
  const summary = (await findSlot(id))?.summary;
  if (!summary) return undefined;
  await changeSlots(db, async (transaction) => {
    const isThere = await transaction.objectStore('writers').count(id);
    // This fails if another tab has written one meanwhile.
    if (isThere) await transaction.objectStore('summaries').add(summary);
  }).catch(() => undefined);
  return summary;
}

/** Every slot, readable or not, with the most recently saved first. */
export async function listSlots(): Promise<SlotSummary[]> {
  const db = await slotDatabase();
  const [ids, stored] = await Promise.all([db.getAllKeys('writers'), db.getAll('summaries')]);
  const summaries = new Map(stored.map((summary) => [summary.slot, summary]));
  const slots: SlotSummary[] = [];
  for (const id of ids) {
    const summary = summaries.get(id) ?? (await addSummary(db, id));
    if (summary) slots.push(summary);
  }
  return slots.sort((a, b) => b.savedAt - a.savedAt);
}

/** Given a writer's token, it deletes the slot only if that writer still has it. */
export async function deleteSlot(id: number, holder?: string): Promise<void> {
  await changeSlots(await database(), async (transaction) => {
    if (holder !== undefined && holder !== (await transaction.objectStore('writers').get(id))) return;
    await transaction.objectStore('saves').delete(copiesOf(id));
    await transaction.objectStore('summaries').delete(id);
    await replaceWriter(transaction, id);
  });
}

import { database, type Database, type StoredSave } from './database.ts';

export interface Slot {
  readonly id: number;
  readonly latest: StoredSave;
  readonly previous?: StoredSave;
}

/** Another tab has opened or deleted the slot. */
export class SlotTakenError extends Error {
  override name = 'SlotTakenError';
}

function copiesOf(slot: number): IDBKeyRange {
  return IDBKeyRange.bound([slot, 0], [slot, 1]);
}

function slotOf(copies: StoredSave[]): Slot | undefined {
  const [latest, previous] = copies.sort((a, b) => b.revision - a.revision);
  return latest && { id: latest.slot, latest, previous };
}

function newToken(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Every slot, readable or not, with the most recently saved first. */
export async function listSlots(): Promise<Slot[]> {
  const saves = await (await database()).getAll('saves');
  return [...new Set(saves.map((save) => save.slot))]
    .map((id) => slotOf(saves.filter((save) => save.slot === id))!)
    .sort((a, b) => b.latest.savedAt - a.latest.savedAt);
}

export async function deleteSlot(id: number): Promise<void> {
  const transaction = (await database()).transaction(['saves', 'writers', 'retired'], 'readwrite');
  const token = await transaction.objectStore('writers').get(id);
  await Promise.all([
    token && transaction.objectStore('retired').put(true, token),
    transaction.objectStore('writers').delete(id),
    transaction.objectStore('saves').delete(copiesOf(id)),
    transaction.done,
  ]);
}

/** The right to write one slot. It lasts until another tab claims that slot. */
export class SlotWriter {
  private constructor(
    private readonly db: Database,
    readonly slot: number,
    private readonly token: string,
    private revision: number,
  ) {}

  /** Slot numbers are never used twice, so a new game cannot overwrite anything. */
  static async create(): Promise<SlotWriter> {
    const db = await database();
    const token = newToken();
    return new SlotWriter(db, await db.add('writers', token), token, 0);
  }

  /** Retires the slot's last writer and reads what it left, in one transaction. */
  static async claim(id: number): Promise<{ writer: SlotWriter; file: Uint8Array }> {
    const db = await database();
    const transaction = db.transaction(['saves', 'writers', 'retired'], 'readwrite');
    const slot = slotOf(await transaction.objectStore('saves').getAll(copiesOf(id)));
    if (!slot) throw new SlotTakenError('This save has been deleted in another tab.');
    const old = await transaction.objectStore('writers').get(id);
    const token = newToken();
    await Promise.all([
      old && transaction.objectStore('retired').put(true, old),
      transaction.objectStore('writers').put(token, id),
      transaction.done,
    ]);
    return { writer: new SlotWriter(db, id, token, slot.latest.revision), file: slot.latest.file };
  }

  /**
   * Adding the token to the retired ones fails if it is already there, which aborts the whole transaction. That checks
   * the claim without waiting for a read, so the write is queued at once and lands even while the page is closing.
   */
  async write(file: Uint8Array): Promise<void> {
    const revision = ++this.revision;
    const transaction = this.db.transaction(['saves', 'retired'], 'readwrite');
    const requests: Promise<unknown>[] = [transaction.done];
    try {
      requests.push(transaction.objectStore('retired').add(true, this.token));
      requests.push(transaction.objectStore('retired').delete(this.token));
      const save = { slot: this.slot, copy: revision % 2, revision, savedAt: Date.now(), file };
      requests.push(transaction.objectStore('saves').put(save));
      transaction.commit();
      await Promise.all(requests);
    } catch (error) {
      await Promise.allSettled(requests);
      // The next write takes this one's turn, and so spares the last good save.
      if (this.revision === revision) this.revision--;
      const cause = transaction.error ?? error;
      if (cause instanceof DOMException && cause.name === 'ConstraintError') {
        throw new SlotTakenError('This game has been opened or deleted in another tab.');
      }
      throw cause;
    }
  }
}

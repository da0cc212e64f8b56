import { database, reopened, type Database, type StoredSave } from './database.ts';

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

const GONE = 'This save has been deleted in another tab.';

/** Reads a slot without disturbing the tab that may be playing it. */
export async function readSlot(id: number): Promise<Slot> {
  const slot = slotOf(await (await database()).getAll('saves', copiesOf(id)));
  if (!slot) throw new SlotTakenError(GONE);
  return slot;
}

/** Stores a file in a slot of its own, and returns that slot's number. */
export async function addSlot(file: Uint8Array): Promise<number> {
  const writer = await SlotWriter.create();
  await writer.write(file);
  return writer.slot;
}

/** Given a writer's token, it deletes the slot only if that writer still has it. */
export async function deleteSlot(id: number, holder?: string): Promise<void> {
  const transaction = (await database()).transaction(['saves', 'writers', 'retired'], 'readwrite');
  const token = await transaction.objectStore('writers').get(id);
  if (holder !== undefined && holder !== token) return;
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
    private db: Database,
    readonly slot: number,
    private readonly token: string,
    private revision: number,
  ) {}

  /** Slot numbers are never used twice, so a new game cannot overwrite anything. */
  static async create(): Promise<SlotWriter> {
    // Browsers may otherwise clear a site's storage when the disk fills. Plain HTTP has no way to ask.
    void (globalThis as { navigator?: Partial<Navigator> }).navigator?.storage?.persist().catch(() => undefined);
    const db = await database();
    const token = newToken();
    return new SlotWriter(db, await db.add('writers', token), token, 0);
  }

  /** Retires the slot's last writer and reads what it left, in one transaction. */
  static async claim(id: number): Promise<{ writer: SlotWriter; latest: StoredSave }> {
    const db = await database();
    const transaction = db.transaction(['saves', 'writers', 'retired'], 'readwrite');
    const slot = slotOf(await transaction.objectStore('saves').getAll(copiesOf(id)));
    if (!slot) throw new SlotTakenError(GONE);
    const old = await transaction.objectStore('writers').get(id);
    const token = newToken();
    await Promise.all([
      old && transaction.objectStore('retired').put(true, old),
      transaction.objectStore('writers').put(token, id),
      transaction.done,
    ]);
    return { writer: new SlotWriter(db, id, token, slot.latest.revision), latest: slot.latest };
  }

  /** Frees the slot, unless another tab has taken it meanwhile. */
  discard(): Promise<void> {
    return deleteSlot(this.slot, this.token);
  }

  async write(file: Uint8Array): Promise<void> {
    try {
      await this.commit(file);
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'InvalidStateError')) throw error;
      // Browsers close the connection of a page that has been long in the background.
      this.db = await reopened(this.db);
      await this.commit(file);
    }
  }

  /**
   * Adding the token to the retired ones fails if it is already there, which aborts the whole transaction. That checks
   * the claim without waiting for a read, so the write is queued at once and lands even while the page is closing.
   */
  private async commit(file: Uint8Array): Promise<void> {
    const transaction = this.db.transaction(['saves', 'retired'], 'readwrite');
    const revision = ++this.revision;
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

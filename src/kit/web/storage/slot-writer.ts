import { database, reopened, type Database, type StoredSave } from './database.ts';
import { SlotTakenError } from './faults.ts';
import { playedTo, type Lineage } from './lineage.ts';
import { dropPartingSave, leavePartingSave } from './parting-save.ts';
import {
  changeSlots,
  copiesOf,
  firstSummary,
  newToken,
  newestFirst,
  putSave,
  replaceWriter,
} from './slot-transaction.ts';
import { GONE, deleteSlot, slotDatabase } from './slots.ts';

/** Stores a file in a slot of its own, and returns that slot's number. */
export async function addSlot(file: Uint8Array): Promise<number> {
  const writer = await SlotWriter.create();
  await writer.write(file);
  return writer.slot;
}

/** The right to write one slot. It lasts until another tab claims that slot. */
export class SlotWriter {
  /** Counts the parting saves, so that a write drops only one that is no newer than itself. */
  private partings = 0;

  private constructor(
    private db: Database,
    readonly slot: number,
    private readonly token: string,
    private revision: number,
    private readonly lineage: Lineage,
  ) {}

  /** Slot numbers are never used twice, so a new game cannot overwrite anything. */
  static async create(): Promise<SlotWriter> {
    const db = await database();
    const token = newToken();
    return new SlotWriter(db, await db.add('writers', token), token, 0, { branch: token, versions: {} });
  }

  /** Retires the slot's last writer and reads what it left, in one transaction. */
  static async claim(id: number): Promise<{ writer: SlotWriter; latest: StoredSave }> {
    const db = await slotDatabase();
    return changeSlots(db, async (transaction) => {
      const [latest] = newestFirst(await transaction.objectStore('saves').getAll(copiesOf(id)));
      if (!latest) throw new SlotTakenError(GONE);
      const old = await transaction.objectStore('writers').get(id);
      const summary = (await transaction.objectStore('summaries').get(id)) ?? firstSummary(latest, old!);
      const token = newToken();
      await replaceWriter(transaction, id, token);
      return { writer: new SlotWriter(db, id, token, latest.revision, summary), latest };
    });
  }

  /** Frees the slot, unless another tab has taken it meanwhile. */
  discard(): Promise<void> {
    return deleteSlot(this.slot, this.token);
  }

  /** As `write`, but the save outlasts a page that closes before the browser has done the write. */
  writeBeforeClosing(file: Uint8Array): Promise<void> {
    this.partings++;
    leavePartingSave(this.token, { slot: this.slot, revision: this.revision + 1, savedAt: Date.now(), file });
    return this.write(file);
  }

  async write(file: Uint8Array): Promise<void> {
    const { partings } = this;
    try {
      await this.commit(file);
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'InvalidStateError')) throw error;
      // Browsers close the connection of a page that has been long in the background.
      this.db = await reopened(this.db);
      await this.commit(file);
    }
    if (partings > 0 && partings === this.partings) dropPartingSave(this.token);
  }

  /**
   * Adding the token to the retired ones fails if it is already there, which aborts the whole transaction. That checks
   * the claim without waiting for a read, so the write is queued at once.
   */
  private async commit(file: Uint8Array): Promise<void> {
    const revision = ++this.revision;
    const save = { slot: this.slot, revision, savedAt: Date.now(), file };
    try {
      await changeSlots(this.db, async (transaction) => {
        const retired = transaction.objectStore('retired');
        // The transaction reports their failure.
        for (const request of [retired.add(true, this.token), retired.delete(this.token)])
          request.catch(() => undefined);
        const written = putSave(transaction, save, playedTo(revision, this.lineage));
        // Left alone, it would commit only once the page has heard of each request, which a closing page never does.
        transaction.commit();
        await written;
      });
    } catch (error) {
      // The next write takes this one's turn, and so spares the last good save.
      if (this.revision === revision) this.revision--;
      if (error instanceof DOMException && error.name === 'ConstraintError') {
        throw new SlotTakenError('This game has been opened or deleted in another tab.');
      }
      throw error;
    }
  }
}

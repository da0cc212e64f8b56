import { hashValue } from '../../../../core/hash.ts';
import { database, type SlotSummary } from '../database.ts';
import { follows, type Versions } from '../lineage.ts';
import { changeSlots, newToken, putSave, replaceWriter } from '../slot-transaction.ts';
import { findSlot, listSlots } from '../slots.ts';
import type { BackedUpGame, BackedUpSave } from './file.ts';

/** `present` means that this browser has the game already, at the same point or further on. */
export type GameOutcome = 'added' | 'advanced' | 'present' | 'damaged';

export type PlayTest = (file: Uint8Array) => Promise<boolean>;

/** Puts a backup's games into this browser, each in a transaction of its own. Restoring again finishes the job. */
export class GameRestorer {
  /** The newest slot that has been seen, or made here. */
  private lastSlot: number;

  /** A backup's games are compared with `slots`, never with each other, so two slots with one save stay two. */
  private constructor(
    private readonly slots: SlotSummary[],
    private readonly isPlayable: PlayTest,
  ) {
    this.lastSlot = slots.reduce((last, { slot }) => Math.max(last, slot), 0);
  }

  static async create(isPlayable: PlayTest): Promise<GameRestorer> {
    return new GameRestorer(await listSlots(), isPlayable);
  }

  async restore({ versions, read }: BackedUpGame): Promise<GameOutcome> {
    const saves = await read();
    const [latest] = saves;
    if (!latest) return 'damaged';
    const covers = (slot: SlotSummary): boolean =>
      slot.checksum === latest.checksum || follows(slot.versions, versions);
    for (const { slot } of this.slots.filter(covers)) {
      // A slot that has been damaged since must not keep its good copy out.
      const file = (await findSlot(slot))?.latest.file;
      if (file && (hashValue(file) === latest.checksum || (await this.isPlayable(file)))) return 'present';
    }
    const behind = this.slots.find((slot) => !covers(slot) && follows(versions, slot.versions));
    if (behind && (await this.isPlayable(latest.file)) && (await advance(behind, latest, versions))) return 'advanced';
    return (await this.add(saves, versions, covers)) ? 'added' : 'present';
  }

  /** Resolves to `false` if another tab has restored the same game meanwhile. */
  private async add(
    saves: BackedUpSave[],
    versions: Versions,
    covers: (slot: SlotSummary) => boolean,
  ): Promise<boolean> {
    return changeSlots(await database(), async (transaction) => {
      const newcomers = await transaction.objectStore('summaries').getAll(IDBKeyRange.lowerBound(this.lastSlot, true));
      this.slots.push(...newcomers);
      this.lastSlot = newcomers.at(-1)?.slot ?? this.lastSlot;
      if (newcomers.some(covers)) return false;
      const token = newToken();
      const slot = (this.lastSlot = await transaction.objectStore('writers').add(token));
      for (const [at, { savedAt, file }] of saves.toReversed().entries()) {
        await putSave(transaction, { slot, revision: at + 1, savedAt, file }, { branch: token, versions });
      }
      return true;
    });
  }
}

/** Brings a slot up to a save that was played on from it, and keeps its own as the previous. It fails if it has changed. */
async function advance(known: SlotSummary, { savedAt, file }: BackedUpSave, versions: Versions): Promise<boolean> {
  const { slot, revision, branch } = known;
  return changeSlots(await database(), async (transaction) => {
    if ((await transaction.objectStore('summaries').get(slot))?.revision !== revision) return false;
    await replaceWriter(transaction, slot, newToken());
    await putSave(transaction, { slot, revision: revision + 1, savedAt, file }, { branch, versions });
    return true;
  });
}

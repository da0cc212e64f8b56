import { CITY } from '../../../games/adventure/chapters/city/rules/layout.ts';
import { OnlineError } from '../../net/faults.ts';
import { addRegular, changeRoom, newInvitation, removeRegular, standingOf, type RoomRecord } from '../store/rooms.ts';
import type { Store } from '../store/tables.ts';

/** A public City belongs to nobody, so it has no party and its host has no powers. */
export const isCommons = ({ mode, is_private }: RoomRecord): boolean => mode === CITY && !is_private;

/** Who may come into a room: its invitation, its lock, and those whom its host has removed. Each write is harmless to repeat. */
export class Access {
  /** They are out from this moment, and not only once that is stored. */
  private readonly removed = new Set<string>();

  constructor(
    private readonly store: Store,
    public record: RoomRecord,
  ) {}

  /** Throws unless the account may come in. Otherwise it runs `seat`, and counts the account as one of the party. */
  async admit<T>(account: string, seat: () => Promise<T>): Promise<T> {
    if (isCommons(this.record)) return seat();
    const standing = await standingOf(this.store, this.record.party, account);
    if (standing === 'removed' || this.removed.has(account)) throw new OnlineError('removed');
    if (standing === 'stranger' && this.record.is_locked)
      throw new OnlineError('refused', 'The host has locked that room.');
    const seated = await seat();
    if (standing === 'stranger') await addRegular(this.store, this.record.party, account);
    return seated;
  }

  /** These three act at once where they can, and return the write that makes it last. */
  lock(isOn: boolean): () => Promise<void> {
    this.record = { ...this.record, is_locked: Number(isOn) };
    return () => changeRoom(this.store, this.record.id, { is_locked: Number(isOn) });
  }

  remove(account: string): () => Promise<void> {
    this.removed.add(account);
    return () => removeRegular(this.store, this.record.party, account);
  }

  /** The new invitation is shown only once it works. */
  renew(): () => Promise<void> {
    const invitation = newInvitation();
    return async () => {
      await changeRoom(this.store, this.record.id, { invitation });
      this.record = { ...this.record, invitation };
    };
  }
}

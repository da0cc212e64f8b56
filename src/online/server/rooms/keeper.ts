import { setTimeout as sleep } from 'node:timers/promises';
import { Mutex } from 'async-mutex';
import { pack } from '../../../core/pack.ts';
import { levelOf } from '../../../games/adventure/engine/hero/levels.ts';
import type { Match } from '../../../games/adventure/engine/modes/match.ts';
import type { Seat } from '../../../games/adventure/engine/modes/mode.ts';
import { deliver } from '../../../games/adventure/engine/modes/parcels.ts';
import { OnlineError } from '../../net/faults.ts';
import { randomText } from '../passwords.ts';
import { commit, release, revoke, type Entry, type Lease, type Receipt } from '../store/leases.ts';
import { StorageError } from '../store/monitor.ts';
import { readMail } from '../store/packed.ts';
import type { Store } from '../store/tables.ts';
import type { Chronicle } from './chronicle.ts';

interface Holding {
  readonly lease: Lease;
  /** Letters that have been delivered since the last commit. */
  claimed: string[];
  /** As last stored. */
  data?: Uint8Array;
  plot?: Uint8Array;
}

const isSame = (bytes: Uint8Array, old?: Uint8Array | null): boolean => !!old && Buffer.compare(bytes, old) === 0;
const NO_PLOT = pack({ pieces: [], chest: [] });
const RETRY_MS = 500;

/**
 * Stores a match. Each commit is one moment of the whole room in one transaction, so an item that has changed hands is
 * stored in exactly one of them. While storage is down it repeats the commit, for as long as that takes. After any other
 * failure it makes no more.
 */
export class Keeper {
  /** Storage has failed the write that is under way. */
  isFailing = false;
  private writingSince?: number;
  private readonly holdings = new Map<Seat, Holding>();
  private readonly mutex = new Mutex();
  /** Makes the ids of its awards and pledges unlike any other match's. */
  private readonly id = randomText();
  private taken = { awards: 0, pledges: 0 };
  private next?: Promise<Receipt>;
  private hasStopped = false;

  constructor(
    private readonly store: Store,
    private readonly room: string,
    private readonly match: Match,
    private readonly chronicle?: Chronicle,
  ) {}

  /** An award or a pledge is waiting for the next commit. */
  get isOwing(): boolean {
    return (
      !this.next && (this.match.awards.length > this.taken.awards || this.match.pledges.length > this.taken.pledges)
    );
  }

  /** For how many milliseconds the write that is under way has not got through. */
  get delay(): number {
    return this.writingSince === undefined ? 0 : performance.now() - this.writingSince;
  }

  /** It is kept until the first commit after its seat has left the match. */
  hold(seat: Seat, lease: Lease, claimed: string[], plot: Uint8Array | null): void {
    this.holdings.set(seat, { lease, claimed, plot: plot ?? NO_PLOT });
  }

  /** Resolves once all that has happened so far is stored. Those who ask during one commit share the next. */
  save(): Promise<Receipt> {
    return (this.next ??= this.mutex.runExclusive(() => {
      this.next = undefined;
      return this.commit();
    }));
  }

  /** Stores nothing more, and frees its accounts as they were last stored. */
  abandon(): Promise<void> {
    this.hasStopped = true;
    return this.write(() => revoke(this.store, this.room));
  }

  /** Makes a write of the room's that is no part of its commits. It must be harmless to repeat. */
  write(attempt: () => Promise<void>): Promise<void> {
    return this.mutex.runExclusive(() => this.retry(attempt));
  }

  /** An attempt may have got through with only its answer lost, which is why a repeat must be harmless. */
  private async retry<T>(attempt: () => Promise<T>): Promise<T> {
    this.writingSince = performance.now();
    try {
      for (;;) {
        try {
          return await attempt();
        } catch (error) {
          if (!(error instanceof StorageError)) throw error;
          this.isFailing = true;
          await sleep(RETRY_MS);
        }
      }
    } finally {
      [this.isFailing, this.writingSince] = [false, undefined];
    }
  }

  private async commit(): Promise<Receipt> {
    if (this.hasStopped) throw new OnlineError('stopped');
    const { match, taken } = this;
    try {
      const leaving = [...this.holdings].flatMap(([seat, { lease }]) => (this.isSeated(seat) ? [] : lease));
      const entries = Array.from(this.holdings, ([seat, holding]) => this.entryOf(seat, holding));
      const letters = match.awards.slice(taken.awards).map(({ key, reason, stacks }) => ({
        id: `${this.id}/${key}/${reason}`,
        character: key,
        stacks: pack(stacks),
      }));
      const pledges = match.pledges
        .slice(taken.pledges)
        .map((record, at) => ({ id: `${this.id}/${taken.pledges + at}`, record }));
      this.taken = { awards: match.awards.length, pledges: match.pledges.length };

      const adventure = entries.length > 0 ? await this.chronicle?.change(leaving.length > 0) : undefined;
      const whole = { room: this.room, entries, letters, pledges, adventure };
      const receipt = await this.retry(() => commit(this.store, whole));
      for (let at = 0; at < pledges.length; at++) match.mode.kept?.(match, taken.pledges + at);
      if (match.mode.heroes === 'stored') this.handOut(receipt);
      if (leaving.length > 0) await this.retry(() => release(this.store, leaving));
      return receipt;
    } catch (error) {
      this.hasStopped = true;
      throw error;
    }
  }

  private isSeated(seat: Seat): boolean {
    return this.match.seats.get(seat.hero.id) === seat;
  }

  private entryOf(seat: Seat, holding: Holding): Entry {
    const { lease, claimed } = holding;
    if (!this.isSeated(seat)) this.holdings.delete(seat);
    if (this.match.mode.heroes === 'temporary') return { lease };
    const [data, plot] = [pack(this.match.characterOf(seat)), seat.estate && pack(seat.estate.plot)];
    const hero = isSame(data, holding.data) ? undefined : { data, level: levelOf(seat.hero.earned) };
    const entry = { lease, claimed, hero, plot: plot && !isSame(plot, holding.plot) ? plot : undefined };
    Object.assign(holding, { data, plot, claimed: [] });
    return entry;
  }

  private handOut({ mail }: Receipt): void {
    for (const [seat, { lease, claimed }] of this.holdings) {
      for (const { id, character, stacks } of mail) {
        if (character !== lease.character || !this.isSeated(seat) || claimed.includes(id)) continue;
        deliver(this.match.world.stageOf(seat.hero), seat, readMail(stacks));
        claimed.push(id);
      }
    }
  }
}

import { levelOf } from '../../adventure/hero/levels.ts';
import type { Match } from '../../adventure/modes/match.ts';
import type { Seat } from '../../adventure/modes/mode.ts';
import { deliver } from '../../adventure/modes/parcels.ts';
import { pack } from '../../core/pack.ts';
import { OnlineError } from '../../net/faults.ts';
import { randomText } from '../passwords.ts';
import { LeaseLostError, commit, revoke, type Entry, type Lease, type Receipt } from '../store/leases.ts';
import { readMail } from '../store/packed.ts';
import type { Store } from '../store/tables.ts';
import { Turns } from '../turns.ts';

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

/**
 * Stores a match. Each commit is one moment of the whole room in one transaction, so an item that has changed hands is
 * stored in exactly one of them. After one has failed, it makes no other.
 */
export class Keeper {
  private readonly holdings = new Map<Seat, Holding>();
  private readonly turns = new Turns();
  /** Makes the ids of its awards and pledges unlike any other match's. */
  private readonly id = randomText();
  private taken = { awards: 0, pledges: 0 };
  private next?: Promise<Receipt>;
  private hasStopped = false;

  constructor(
    private readonly store: Store,
    private readonly room: string,
    private readonly match: Match,
  ) {}

  /** An award or a pledge is waiting for the next commit. */
  get isOwing(): boolean {
    return (
      !this.next && (this.match.awards.length > this.taken.awards || this.match.pledges.length > this.taken.pledges)
    );
  }

  /** It is kept until the first commit after its seat has left the match. */
  hold(seat: Seat, lease: Lease, claimed: string[], plot: Uint8Array | null): void {
    this.holdings.set(seat, { lease, claimed, plot: plot ?? NO_PLOT });
  }

  /** Resolves once all that has happened so far is stored. Those who ask during one commit share the next. */
  save(): Promise<Receipt> {
    return (this.next ??= this.turns.take(() => {
      this.next = undefined;
      return this.commit();
    }));
  }

  /** Stores nothing more, and frees its accounts as they were last stored. */
  abandon(): Promise<void> {
    this.hasStopped = true;
    return this.turns.take(() => revoke(this.store, this.room));
  }

  private async commit(): Promise<Receipt> {
    if (this.hasStopped) throw new OnlineError('stopped');
    const { match, taken } = this;
    try {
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

      const attempt = (): Promise<Receipt> => commit(this.store, { room: this.room, entries, letters, pledges });
      // The first may have got through with only its answer lost, which is why a repeat must be harmless.
      const receipt = await attempt().catch((error: unknown) => {
        if (error instanceof LeaseLostError) throw error;
        return attempt();
      });
      for (let at = 0; at < pledges.length; at++) match.mode.kept?.(match, taken.pledges + at);
      if (match.mode.heroes === 'stored') this.handOut(receipt);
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
    const isLeaving = !this.isSeated(seat);
    if (isLeaving) this.holdings.delete(seat);
    if (this.match.mode.heroes === 'temporary') return { lease, isLeaving };
    const [data, plot] = [pack(this.match.characterOf(seat)), seat.estate && pack(seat.estate.plot)];
    const hero = isSame(data, holding.data) ? undefined : { data, level: levelOf(seat.hero.earned) };
    const entry = { lease, isLeaving, claimed, hero, plot: plot && !isSame(plot, holding.plot) ? plot : undefined };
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

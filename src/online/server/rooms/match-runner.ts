import { Mutex } from 'async-mutex';
import type { Logger } from 'pino';
import { OK, type Result } from '../../../core/game.ts';
import { seconds } from '../../../core/time.ts';
import type { AdventureEvent } from '../../../games/adventure/engine/events.ts';
import { Match } from '../../../games/adventure/engine/modes/match.ts';
import type { Mode } from '../../../games/adventure/engine/modes/mode.ts';
import { located, type Located } from '../../../games/adventure/engine/modes/witness.ts';
import { OnlineError, type Fault } from '../../net/faults.ts';
import { ONLINE_LIMITS } from '../../net/messages.ts';
import { TICKS_PER_FRAME } from '../clock.ts';
import { Broadcast } from '../frames/broadcast.ts';
import { randomText } from '../passwords.ts';
import type { Services } from '../services.ts';
import { isKicked } from '../store/accounts.ts';
import { revoke, type Receipt } from '../store/leases.ts';
import { newRecord } from '../store/rooms.ts';
import { Access } from './access.ts';
import { Bots } from './bots.ts';
import { Chronicle } from './chronicle.ts';
import { Keeper } from './keeper.ts';
import { MapsAhead } from './maps-ahead.ts';
import type { Player, Ticket } from './player.ts';
import { obey } from './room-commands.ts';
import { seat } from './seating.ts';

const LOOK_AHEAD_TICKS = { gathering: seconds(0.5), playing: seconds(1.5) };
const RESUME_TICKS = seconds(ONLINE_LIMITS.resumeSeconds);
/** How long a room stays open once its match is over, and once nobody is in it. */
const AFTERMATH_TICKS = seconds(120);
const EMPTY_TICKS = seconds(3);
/** How long play goes on while storage is down. It is within a lease, so that no other room has the heroes meanwhile. */
const MOST_UNSTORED_MS = 10_000;

/** One match of any mode, with its people, its bots and its storage. It knows nothing of Colyseus. */
export class MatchRunner {
  readonly match: Match;
  /** By account. */
  readonly players = new Map<string, Player>();
  readonly access: Access;
  readonly bots: Bots;
  readonly broadcast: Broadcast;
  readonly keeper: Keeper;
  readonly maps: MapsAhead;
  readonly log: Logger;
  isOpen = true;
  /** It has stopped without storing what happened since its last commit. */
  hasFailed = false;
  private readonly door = new Mutex();
  private closing?: Promise<void>;
  private atDoor = 0;
  private ticks = 0;
  private pledgesKept = 0;
  private idleTicks = 0;
  private areFramesOwed = false;
  private isStarting = false;

  constructor(
    readonly id: string,
    mode: Mode,
    readonly services: Services,
    private readonly onClosed: () => void,
    record = newRecord(mode.id, false),
  ) {
    this.match = new Match(mode, randomText());
    this.log = services.log.child({ room: id, mode: mode.id });
    this.bots = new Bots(this.match, (err) => this.log.error({ err }, 'a bot has failed'));
    this.broadcast = new Broadcast(this.match);
    this.keeper = new Keeper(services.store, id, this.match, mode.lasting && new Chronicle(record.id, this.match));
    this.access = new Access(services.store, record);
    this.maps = new MapsAhead(this.match, services.maps);
  }

  /** Returns whether it is the seat that the account had already. */
  async admit(ticket: Ticket): Promise<boolean> {
    if (!this.isOpen) throw new OnlineError('gone');
    this.atDoor++;
    const enter = (): Promise<boolean> => this.access.admit(ticket.account, () => seat(this, ticket));
    const isResumed = await this.door.runExclusive(enter).finally(() => this.atDoor--);
    this.log.info({ name: ticket.name, isResumed }, 'joined');
    return isResumed;
  }

  /** Resolves once the character is stored and free. */
  dismiss(player: Player, fault: Fault): Promise<void> {
    if (this.isOpen && this.players.get(player.ticket.account) === player) {
      this.players.delete(player.ticket.account);
      player.connect(undefined, fault);
      this.guard(() => this.match.leave(player.seat));
      this.log.info({ name: player.ticket.name, why: fault }, 'left');
    }
    return this.save();
  }

  /** Another room wants an account that this one holds. Afterwards it is stored, and either free or freshly leased. */
  letGo(account: string, mayDisplace: boolean): Promise<void> {
    return this.door.runExclusive(async () => {
      const player = this.players.get(account);
      await (player && mayDisplace ? this.dismiss(player, 'replaced') : this.save());
      // The room may hold it without knowing, if the database took a lease and its answer was lost.
      if (!player) await revoke(this.services.store, this.id, account);
    });
  }

  /** The match begins as soon as its places are generated. */
  start(): Result {
    const { match } = this;
    if (match.phase !== 'gathering' || match.seats.size < match.mode.seats.least || match.unmade().length === 0)
      return match.begin();
    this.isStarting = true;
    return OK;
  }

  tick(): void {
    if (this.isOpen) this.guard(() => this.advance());
  }

  /** Never rejects. It waits for storage that is down, and after any other fault the room stops. */
  async save(): Promise<void> {
    const done = this.services.metrics.commits.startTimer();
    try {
      const pledges = this.match.pledges.length;
      const { accounts, mail } = await this.keeper.save();
      done();
      // A trade may now be confirmed, or mail handed out.
      if (this.match.pledges.length > this.pledgesKept || mail.length > 0) this.broadcast.edition++;
      this.pledgesKept = pledges;
      for (const account of accounts) this.heed(account);
    } catch (error) {
      this.fail(error);
    }
  }

  /** Makes a write that is no part of a commit, without waiting for it. It must be harmless to repeat. */
  write(what: string, attempt: () => Promise<void>): void {
    this.keeper.write(attempt).catch((err: unknown) => this.log.warn({ err }, `${what} was not stored`));
  }

  /** Acts on what an operator or a moderator has done to an account. One that is renamed comes back by itself. */
  private heed(account: Receipt['accounts'][number]): void {
    const player = this.players.get(account.id);
    if (!player) return;
    player.ticket = { ...player.ticket, isMuted: account.is_muted > 0 };
    if (player.ticket.stamp < account.stamp)
      void this.dismiss(player, account.is_banned ? 'banned' : isKicked(account) ? 'kicked' : 'signed-out');
    else if (player.ticket.name !== account.name) void this.dismiss(player, 'stopped');
  }

  /** Stores and frees everyone. */
  close(fault: Fault): Promise<void> {
    return (this.closing ??= this.dismissAll(fault));
  }

  private async dismissAll(fault: Fault): Promise<void> {
    if (!this.isOpen) return;
    const leaving = [...this.players.values()].map((player) => this.dismiss(player, fault));
    this.isOpen = false;
    await Promise.all([...leaving, this.door.runExclusive(() => this.save())]);
    this.onClosed();
  }

  private advance(): void {
    const { match, players, ticks } = this;
    this.ticks++;
    for (const player of players.values()) {
      // A socket that has been open is taken away when it closes, so it need not be asked again.
      player.seat.isAway = !player.socket || (player.seat.isAway !== false && !player.socket.isOpen);
      player.awayTicks = player.seat.isAway ? player.awayTicks + 1 : 0;
      if (player.awayTicks > RESUME_TICKS) void this.dismiss(player, 'unreachable');
    }
    for (const player of players.values()) player.act((command) => obey(this, player, command));
    if (this.bots.count > 0) this.bots.act(this.broadcast.roster());
    this.tell(match.advance());
    if (ticks % TICKS_PER_FRAME === 0) this.oweFrames();
    if (this.keeper.isOwing) void this.save();
    if (ticks % LOOK_AHEAD_TICKS[match.phase === 'gathering' ? 'gathering' : 'playing'] === 0) this.lookAhead();

    const isEmpty = players.size + this.atDoor === 0;
    this.idleTicks = isEmpty || match.phase === 'over' ? this.idleTicks + 1 : 0;
    if (this.idleTicks > (isEmpty ? EMPTY_TICKS : AFTERMATH_TICKS)) void this.close('gone');
    else if (this.keeper.delay > MOST_UNSTORED_MS) {
      this.log.warn('the room has closed, and will be stored when storage is back');
      this.services.metrics.stoppedRooms.inc();
      void this.close('stopped');
    }
  }

  /** Most events are steps and entries of the ledger. Only a walker hears the first, and nobody the second. */
  private tell(events: readonly AdventureEvent[]): void {
    if (events.length === 0) return;
    const { world } = this.match;
    const [steps, rest] = [new Map<number | undefined, Located>(), new Array<Located>()];
    for (const event of events) {
      if (event.type === 'cue' && event.cue === 'step') steps.set(event.actor, located(world, event));
      else if (event.type !== 'ledger') rest.push(located(world, event));
    }
    for (const player of this.players.values()) {
      const step = steps.get(player.seat.hero.id);
      player.witness(step ? [step, ...rest] : rest);
    }
  }

  /** Frames are most of the work, so on a full core they wait for the ticks of all rooms. It then sends fewer, and keeps the pace. */
  private oweFrames(): void {
    if (this.areFramesOwed) this.services.metrics.skippedFrames.inc(this.players.size);
    this.areFramesOwed = true;
    this.services.idle.add(this.sendFrames);
  }

  private readonly sendFrames = (): void =>
    this.guard(() => {
      this.areFramesOwed = false;
      this.broadcast.renew();
      let bytes = 0;
      for (const player of this.players.values()) bytes += player.inform();
      this.broadcast.pieces.differences.forget();
      this.services.metrics.sent.inc(bytes);
    });

  private lookAhead(): void {
    const unmade = this.match.unmade();
    this.maps.prepare(unmade).catch((error: unknown) => this.fail(error));
    if (!this.isStarting || unmade.length > 0) return;
    this.isStarting = false;
    this.match.begin();
  }

  /** An exception in the rules stops the room. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  /** What is in memory may be half changed or no longer ours, so it is given up, and everyone goes on from the last commit. */
  private fail(err: unknown): void {
    if (err instanceof OnlineError && err.fault === 'stopped') return;
    this.log.error({ err }, 'the room has stopped');
    this.services.metrics.stoppedRooms.inc();
    [this.isOpen, this.hasFailed] = [false, true];
    for (const player of this.players.values()) player.connect(undefined, 'stopped');
    this.players.clear();
    this.keeper
      .abandon()
      .catch((err: unknown) => this.log.warn({ err }, 'its leases will run out by themselves'))
      .finally(this.onClosed);
  }
}

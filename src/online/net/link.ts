import { Client, type Room } from '@colyseus/sdk';
import type { Command } from '../../core/game.ts';
import { takesTime } from '../../games/adventure/engine/commands.ts';
import type { MatchView } from '../../games/adventure/engine/modes/match-view.ts';
import { OnlineError, faultOfClose, type Fault } from './faults.ts';
import { FrameReader, type Frame } from './frame.ts';
import {
  CHANNEL,
  NOTICES,
  ONLINE_LIMITS,
  type Admission,
  type JoinRequest,
  type Notice,
  type RoomInfo,
} from './messages.ts';

/** A command that the server has not yet answered. */
export interface Pending {
  readonly seq: number;
  readonly command: Command;
}

export type LinkStatus = 'playing' | 'resuming' | 'closed';

const RETRY_MS = 500;
const LONGEST_RETRY_MS = 3000;
/** A heartbeat comes even when nothing changes, so this much silence means that the connection is dead. */
const SILENCE_SECONDS = 8;
/** A dead server's leases run out within this. */
const BUSY_SECONDS = 20;
const PASSING: readonly Fault[] = ['unreachable', 'stopped', 'busy', 'full'];

const encoded = (order: Pending): Uint8Array => new TextEncoder().encode(JSON.stringify(order));

/** A server that hangs neither opens a socket nor refuses it. */
function inTime(opening: Promise<Room>): Promise<Room> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new OnlineError('unreachable'));
      opening.then((late) => late.connection.close(), reject);
    }, SILENCE_SECONDS * 1000);
    void opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A seat in a room. After a drop it comes back by itself: to the same seat if that is still kept, and else to a new one. */
export class Link {
  /** These three are set before anyone gets the link. */
  room!: RoomInfo;
  /** Names this opening of the room, as the server's log does. */
  instance!: string;
  frame!: Frame;
  status: LinkStatus = 'resuming';
  /** Why it closed, unless the player left. */
  error?: OnlineError;
  /** If it has come back to a new seat: what became of the old one. */
  lostSeat?: 'expired' | 'reopened' | 'closed';
  /** Oldest first. Prediction replays them over the view. */
  pending: readonly Pending[] = [];
  bytesReceived = 0;
  private socket?: Room;
  private id?: string;
  private lastSeq = 0;
  private readonly frameListeners = new Set<(frame: Frame) => void>();
  private readonly noticeListeners = new Set<(notice: Notice) => void>();
  private readonly statusListeners = new Set<(status: LinkStatus) => void>();

  private constructor(
    private readonly client: Client,
    private readonly character: string,
    private readonly admit: (request: JoinRequest) => Promise<Admission>,
  ) {}

  static async open(url: string, request: JoinRequest, admit: Link['admit']): Promise<Link> {
    const link = new Link(new Client(url), request.character, admit);
    await link.persist(request, ['busy'], BUSY_SECONDS);
    return link;
  }

  get view(): MatchView {
    return this.frame.view;
  }

  /** These return the function that stops listening. */
  onFrame(listener: (frame: Frame) => void): () => void {
    this.frameListeners.add(listener);
    return () => this.frameListeners.delete(listener);
  }

  onNotice(listener: (notice: Notice) => void): () => void {
    this.noticeListeners.add(listener);
    return () => this.noticeListeners.delete(listener);
  }

  onStatus(listener: (status: LinkStatus) => void): () => void {
    this.statusListeners.add(listener);
    return () => this.statusListeners.delete(listener);
  }

  /**
   * Sends a command of the adventure, the mode or the room, and returns its sequence number, or nothing if it is
   * too large or there is no connection.
   * The server queues steps and blows until the hero is ready, so send one for each that is meant.
   */
  send(command: Command): number | undefined {
    const order = { seq: this.lastSeq + 1, command };
    // The server would close the socket, and would do so again after each resumption.
    if (this.status !== 'playing' || encoded(order).length > ONLINE_LIMITS.messageBytes - 2) return undefined;
    this.lastSeq++;
    this.pending = [...this.pending, order];
    this.transmit(order);
    return order.seq;
  }

  /** Gives up the seat. Resolves once the character is stored. */
  async leave(): Promise<void> {
    const socket = this.status === 'playing' ? this.socket : undefined;
    this.enter('closed');
    await socket?.leave();
  }

  /** Closes the socket as a reload would, and the seat is kept for a minute. With `resume`, as a bad network would. */
  drop({ resume = false } = {}): void {
    if (!resume) this.enter('closed');
    this.socket?.connection.close();
  }

  private transmit(order: Pending): void {
    this.socket!.sendBytes(CHANNEL, encoded(order));
  }

  private enter(status: LinkStatus): void {
    if (this.status === status || this.status === 'closed') return;
    this.status = status;
    for (const listener of this.statusListeners) listener(status);
  }

  private async persist(request: JoinRequest, passing: readonly Fault[], seconds: number): Promise<void> {
    const deadline = performance.now() + seconds * 1000;
    for (let pause = RETRY_MS; this.status !== 'closed'; pause = Math.min(1.5 * pause, LONGEST_RETRY_MS)) {
      try {
        await this.connect(await this.admit(request));
        return;
      } catch (thrown) {
        const error = thrown instanceof OnlineError ? thrown : new OnlineError('unreachable');
        if (!passing.includes(error.fault) || performance.now() > deadline) throw error;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  }

  /** Resolves with the first frame. */
  private async connect(admission: Admission): Promise<void> {
    const socket = await inTime(this.client.consumeSeatReservation(admission.reservation));
    if (this.status === 'closed') return void socket.leave();
    // Resuming is our own, since it must also work after a reload and across servers.
    socket.reconnection.enabled = false;
    const reader = new FrameReader();
    let [silence, isOver] = [0, false];
    await new Promise<void>((resolve, reject) => {
      const end = (fault: Fault): void => {
        if (isOver) return;
        isOver = true;
        clearInterval(watch);
        if (this.socket === socket) this.lost(fault);
        else reject(new OnlineError(fault));
      };
      // Counting beats, not the clock, lets a page that was asleep read its frames first.
      const watch = setInterval(() => {
        if (++silence < SILENCE_SECONDS) return;
        end('unreachable');
        socket.connection.close();
      }, 1000);
      socket.onLeave((code) => end(faultOfClose(code)));
      socket.onMessage(NOTICES, (notice: Notice) => {
        if (notice.type === 'room') this.room = admission.room = notice.room;
        for (const listener of this.noticeListeners) listener(notice);
      });
      socket.onMessage(CHANNEL, (bytes: Uint8Array) => {
        if (isOver || (this.status === 'closed' && this.socket === socket)) return;
        silence = 0;
        this.bytesReceived += bytes.length;
        try {
          this.frame = reader.read(bytes);
        } catch {
          // Every later frame builds on this one.
          end('unreadable');
          socket.connection.close();
          return;
        }
        const { frame } = this;
        this.pending = this.pending.filter(
          ({ seq }) => seq > frame.ack && !frame.refusals.some((no) => no.seq === seq),
        );
        if (this.socket !== socket) this.settle(socket, admission);
        // The caller of `join` hears of the first frame by reading `frame`.
        resolve();
        for (const listener of this.frameListeners) listener(frame);
      });
    });
  }

  private settle(socket: Room, { room, link, isResumed, reservation }: Admission): void {
    if (this.socket && !isResumed)
      this.lostSeat =
        reservation.roomId === this.instance ? 'expired' : room.id === this.room.id ? 'reopened' : 'closed';
    [this.socket, this.room, this.id, this.instance] = [socket, room, link, reservation.roomId];
    this.lastSeq = Math.max(this.lastSeq, this.frame.ack);
    // A step that was meant seconds ago would only surprise.
    this.pending = isResumed ? this.pending.filter(({ command }) => !takesTime(command)) : [];
    for (const order of this.pending) this.transmit(order);
    if (this.status === 'closed') void socket.leave();
    this.enter('playing');
  }

  private lost(fault: Fault): void {
    if (this.status === 'closed') return;
    const close = (error: unknown): void => {
      this.error = error as OnlineError;
      this.enter('closed');
    };
    if (!PASSING.includes(fault)) {
      close(new OnlineError(fault));
      return;
    }
    this.enter('resuming');
    // If the room cannot be had, those who were in private stay in private.
    const open = this.room.isPrivate ? 'private' : undefined;
    const request = { character: this.character, room: this.room.id, resume: this.id, open } as const;
    // Many who come back at once from one address may be told to slow down, which is no reason to give up.
    this.persist(request, [...PASSING, 'too-fast'], ONLINE_LIMITS.resumeSeconds).catch(close);
  }
}

import { refuse, type Command, type Result } from '../../../core/game.ts';
import { check } from '../../../core/schema.ts';
import { seconds } from '../../../core/time.ts';
import { waitsItsTurn } from '../../../games/adventure/engine/commands.ts';
import { isReady } from '../../../games/adventure/engine/creatures/actions.ts';
import type { AdventureEvent } from '../../../games/adventure/engine/events.ts';
import type { Match } from '../../../games/adventure/engine/modes/match.ts';
import type { Seat } from '../../../games/adventure/engine/modes/mode.ts';
import { witnessed, type Located } from '../../../games/adventure/engine/modes/witness.ts';
import type { Fault } from '../../net/faults.ts';
import { FrameWriter, HEARTBEAT_TICKS, type ChatLine, type Frame } from '../../net/frame.ts';
import { messageSchema, type Notice } from '../../net/messages.ts';
import { Allowance } from '../allowance.ts';
import { NEAR, isWithin, type Broadcast } from '../frames/broadcast.ts';
import { Viewer } from '../frames/viewer.ts';

/** Who asks for a seat, as the lobby has checked it. It may cross to another process as JSON. */
export interface Ticket {
  readonly account: string;
  readonly stamp: number;
  readonly address: string;
  /** The hash of the token that asked. Signing that out ends the seat. */
  readonly session: string;
  /** By a moderator. */
  readonly isMuted: boolean;
  readonly name: string;
  readonly kind: 'member' | 'guest';
  readonly character: string;
  readonly class: string;
  /** Names one visit of one page, through all its drops. */
  readonly link: string;
  readonly isResuming: boolean;
}

export interface Socket {
  readonly isOpen: boolean;
  /** The bytes that it has not yet got rid of. */
  readonly backlog: number;
  send(bytes: Uint8Array): void;
  tell(notice: Notice): void;
  close(fault: Fault): void;
}

/** Two seconds of steps and more, which a bad network may deliver at once. */
const MOST_QUEUED = 16;
const MOST_IN_A_TICK = 4;
/** An order that has waited this long for its hero is no longer meant. */
const STALE_TICKS = seconds(2);
const MOST_BACKLOG = 32 * 1024;
const MOST_UNSENT = 64;

const utf8 = new TextDecoder();

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    return undefined;
  }
}

/** A person in a seat: their commands on the way in, and their frames on the way out. */
export class Player {
  socket?: Socket;
  awayTicks = 0;
  readonly chatter = new Allowance(5, 0.5);
  readonly muting = new Allowance(20, 0.5);
  readonly reporting = new Allowance(3, 1 / 60);
  readonly hosting = new Allowance(40, 1);
  private outlet?: { readonly viewer: Viewer; readonly writer: FrameWriter };
  /** Something has happened that should not wait for the next look. */
  private hasNews = false;
  private silentTicks = 0;
  private queue: { seq: number; command: Command; waited: number }[] = [];
  private received = 0;
  private ack = 0;
  private refusals: Frame['refusals'][number][] = [];
  private events: AdventureEvent[] = [];
  private chat: ChatLine[] = [];

  constructor(
    private readonly match: Match,
    private readonly broadcast: Broadcast,
    readonly seat: Seat,
    public ticket: Ticket,
    public muted: readonly string[],
  ) {}

  /** What was queued is forgotten, and the client sends again what it still means. */
  connect(socket?: Socket, fault: Fault = 'replaced'): void {
    this.socket?.close(fault);
    this.socket = socket;
    const { match, seat, broadcast } = this;
    this.outlet = socket && {
      viewer: new Viewer(match, seat, broadcast),
      writer: new FrameWriter(broadcast.pieces.differences),
    };
    [this.queue, this.refusals, this.received] = [[], [], this.ack];
  }

  receive(bytes: Uint8Array): void {
    const read = check(messageSchema, parsed(bytes));
    if ('fault' in read) {
      this.connect(undefined, 'invalid');
      return;
    }
    const { seq, command } = read.value;
    const isRepeat = seq <= this.received;
    this.received = Math.max(this.received, seq);
    if (isRepeat) this.refuse(seq, 'That was sent already.');
    else if (this.queue.length >= MOST_QUEUED) this.refuse(seq, 'That was too much at once.');
    else this.queue.push({ seq, command, waited: 0 });
  }

  /** Once a tick. Orders wait until the hero is ready, so each predicted step is taken once, and none sooner than is allowed. */
  act(obey: (command: Command) => Result): void {
    const { hero } = this.seat;
    this.silentTicks++;
    for (const queued of this.queue) queued.waited++;
    for (let count = 0; count < MOST_IN_A_TICK && this.queue[0]; count++) {
      const { seq, command, waited } = this.queue[0];
      const isEarly = waitsItsTurn(command) && !hero.fate && !isReady(this.match.world.stageOf(hero), hero);
      if (isEarly && waited < STALE_TICKS) return;
      this.queue.shift();
      [this.ack, this.hasNews] = [seq, true];
      const result = isEarly ? refuse('Your hero was not ready.') : obey(command);
      if (result.ok) this.outlet?.viewer.follow(command);
      else this.refuse(seq, result.reason);
    }
  }

  witness(events: readonly Located[]): void {
    const { hero } = this.seat;
    if (events.length === 0) return;
    this.outlet?.viewer.notice(events);
    for (const { event, at } of witnessed(this.match.world.stageOf(hero), hero, events)) {
      this.events.push(event);
      this.hasNews ||= !at || isWithin(at, hero, NEAR);
    }
  }

  hear(line: ChatLine): void {
    if (!this.muted.includes(line.name)) this.chat = [...this.chat.slice(1 - MOST_UNSENT), line];
  }

  /** Returns the bytes sent. A slow client is skipped, and its next delta covers all that it missed. */
  inform(): number {
    const { socket, outlet, ack, refusals, events, chat, muted } = this;
    const isBeat = this.silentTicks >= HEARTBEAT_TICKS;
    if (outlet && !outlet.viewer.isDue(this.hasNews || isBeat || refusals.length + chat.length > 0)) return 0;
    if (!socket?.isOpen || !outlet || socket.backlog > MOST_BACKLOG) {
      // Lines for the log are worth the wait, and sounds and flourishes are not.
      this.events = events.filter(({ type }) => type === 'told').slice(-MOST_UNSENT);
      return 0;
    }
    const view = outlet.viewer.look();
    this.hasNews = false;
    const frame = { view, ack, refusals, events, chat, muted };
    const news = outlet.writer.write(frame);
    const bytes = news ?? (isBeat ? outlet.writer.heartbeat(frame) : undefined);
    outlet.viewer.isQuiet = !news && this.match.mode.isPeaceful === true;
    if (!bytes) return 0;
    socket.send(bytes);
    this.silentTicks = 0;
    refusals.length = events.length = chat.length = 0;
    return bytes.length;
  }

  private refuse(seq: number, reason: string): void {
    if (this.refusals.length < MOST_UNSENT) this.refusals.push({ seq, reason });
  }
}

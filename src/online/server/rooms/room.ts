import { randomInt } from 'node:crypto';
import { CloseCode, Room, type Client } from '@colyseus/core';
import { seconds } from '../../../core/time.ts';
import { MODES } from '../../../games/adventure/chapters/modes.ts';
import { OnlineError, type Fault } from '../../net/faults.ts';
import { CHANNEL, type Notice, type RoomInfo } from '../../net/messages.ts';
import type { Services } from '../services.ts';
import { inGoodStanding } from '../store/accounts.ts';
import { readAdventure } from '../store/adventures.ts';
import { neighbours } from '../store/characters.ts';
import type { RoomRecord } from '../store/rooms.ts';
import { ClientSocket } from './client-socket.ts';
import { restore } from './chronicle.ts';
import { MatchRunner } from './match-runner.ts';
import type { Player, Socket, Ticket } from './player.ts';

export interface RoomOptions {
  readonly record: RoomRecord;
  /** Where a new adventure begins. */
  readonly world?: string;
  /** The address that opened it, for the cap on rooms. */
  readonly opener: string;
}

export interface Listing extends Pick<RoomRecord, 'id' | 'party'> {
  readonly info: RoomInfo;
  /** A stranger may join it, if it has a seat. */
  readonly isOffered: boolean;
  readonly world?: string;
  readonly opener: string;
}

/** Errors do not cross between processes, so a refusal is a value. */
export type Verdict = { info: RoomInfo; isResumed: boolean } | { fault: Fault; message: string };

/** How often the lobby's entry is checked: soon after seats have changed, and otherwise for the story's progress. */
const RELIST_TICKS = { changed: seconds(0.2), same: seconds(2) };
/** Each room has a period of its own between these, so that rooms that open together do not all commit together. */
const COMMIT_MS = { least: 3400, most: 4000 };

/** The one kind of Colyseus room. It gives a runner its clock, its sockets and its place in the lobby. */
export abstract class MatchRoom extends Room<{ metadata: Listing }> {
  /** The runner keeps seats for those who have dropped, so it decides when the room ends. */
  override autoDispose = false;
  override patchRate = 1000;
  protected abstract readonly services: Services;
  private runner!: MatchRunner;
  private options!: RoomOptions;
  /** Why its stored adventure cannot be played. */
  private damage?: OnlineError;
  private readonly seated = new WeakMap<Client, { player: Player; socket: Socket }>();
  private commits?: NodeJS.Timeout;
  private stopTicking?: () => void;
  private ticks = 0;
  private listedEdition = 0;

  override async onCreate(options: RoomOptions): Promise<void> {
    const { record, world } = options;
    const mode = MODES.get(record.mode);
    this.options = options;
    const close = (): void => void this.disconnect();
    const runner = (this.runner = new MatchRunner(this.roomId, mode, this.services, close, record));
    if (world !== undefined) mode.lasting?.beginIn(runner.match, world);
    const stored = mode.lasting && (await readAdventure(this.services.store, record.id));
    try {
      if (stored) restore(runner.match, stored);
    } catch (err) {
      runner.log.error({ err }, 'an adventure cannot be read');
      this.damage = err as OnlineError;
    }
    this.metadata = this.listing();
    if (mode.house) {
      const [houses] = await Promise.all([neighbours(this.services.store, mode.seats.most), runner.maps.prepare()]);
      mode.house(runner.match, houses);
    }
    this.onMessageBytes(CHANNEL, (client, bytes: Uint8Array) => this.playerOf(client)?.receive(bytes));
    this.commits = setInterval(() => void this.refresh(), randomInt(COMMIT_MS.least, COMMIT_MS.most));
    this.services.runners.add(runner);
    this.stopTicking = this.services.clock.add(() => this.tick());
    runner.log.info('opened');
  }

  /** The lobby calls these five, perhaps from another process. */
  async admit(ticket: Ticket): Promise<Verdict> {
    try {
      if (this.damage) throw this.damage;
      const isResumed = await this.runner.admit(ticket);
      await this.relist();
      return { info: this.info(), isResumed };
    } catch (err) {
      if (!(err instanceof OnlineError)) this.runner.log.error({ err }, 'a join has failed');
      const { fault, message } = err instanceof OnlineError ? err : new OnlineError('stopped');
      return { fault, message };
    }
  }

  letGo(account: string, mayDisplace: boolean): Promise<void> {
    return this.runner.letGo(account, mayDisplace);
  }

  /** Stores the room, and acts on what has been done to its accounts and to the owners of its houses. */
  async refresh(): Promise<void> {
    const { runner } = this;
    const { match } = runner;
    await runner.save();
    const owners = match.mode.owners?.(match) ?? [];
    const staying = await inGoodStanding(this.services.store, owners).catch(() => owners);
    for (const owner of owners) if (!staying.includes(owner)) runner.guard(() => match.mode.evict!(match, owner));
  }

  async signOut(account: string, session: string): Promise<void> {
    const player = this.runner.players.get(account);
    if (player?.ticket.session === session) await this.runner.dismiss(player, 'signed-out');
  }

  tellAll(notice: Notice): void {
    for (const { socket } of this.runner.players.values()) socket?.tell(notice);
  }

  override onJoin(client: Client, { account, link }: Pick<Ticket, 'account' | 'link'>): void {
    const [player, socket] = [this.runner.players.get(account), new ClientSocket(client)];
    if (player?.ticket.link !== link) {
      socket.close(player ? 'replaced' : 'stopped');
      return;
    }
    player.connect(socket);
    this.seated.set(client, { player, socket });
  }

  override async onLeave(client: Client, code?: number): Promise<void> {
    const player = this.playerOf(client);
    if (!player) return;
    // Colyseus closes the socket after this, which tells the client that its character is stored.
    player.socket = undefined;
    player.connect();
    if (code === CloseCode.CONSENTED) await this.runner.dismiss(player, 'gone');
  }

  override onBeforeShutdown(): void {
    void this.runner.close('stopped');
  }

  override onDispose(): void {
    this.stopTicking?.();
    clearInterval(this.commits);
    if (this.services.runners.delete(this.runner)) this.runner.log.info('closed');
  }

  private playerOf(client: Client): Player | undefined {
    const seated = this.seated.get(client);
    return seated && seated.player.socket === seated.socket ? seated.player : undefined;
  }

  private info(): RoomInfo {
    const { match, players, bots } = this.runner;
    const host = (match.host ?? players.values().next().value?.seat)?.hero.name ?? '';
    const { invitation: id, mode, is_private, is_locked } = this.runner.access.record;
    const [people, progress] = [players.size, match.mode.lasting?.progress(match)];
    const [isPrivate, isLocked] = [is_private > 0, is_locked > 0];
    return { id, mode, host, phase: match.phase, people, bots: bots.count, isPrivate, isLocked, progress };
  }

  private listing(): Listing {
    const { match, access } = this.runner;
    const [info, { id, party }] = [this.info(), access.record];
    const takesNewcomers = !match.whyNotJoin({ key: '', name: '', class: '', kind: 'guest' });
    const isOffered = takesNewcomers && !info.isPrivate && !info.isLocked && !this.damage;
    return { id, party, info, isOffered, world: match.mode.lasting?.world(match), opener: this.options.opener };
  }

  private async relist(): Promise<void> {
    const [listing, { info: old }] = [this.listing(), this.metadata];
    if (JSON.stringify(listing) === JSON.stringify(this.metadata)) return;
    const { info } = listing;
    if (info.id !== old.id || info.isLocked !== old.isLocked) this.tellAll({ type: 'room', room: info });
    await this.setMetadata(listing);
  }

  private tick(): void {
    this.runner.tick();
    const [{ match, access, broadcast, isOpen }, { info }] = [this.runner, this.metadata];
    // These decide where an invitation leads, and so cannot wait.
    const { invitation, is_locked } = access.record;
    const isUrgent = !isOpen || match.phase !== info.phase || invitation !== info.id || is_locked > 0 !== info.isLocked;
    if (++this.ticks % RELIST_TICKS[broadcast.edition === this.listedEdition ? 'same' : 'changed'] === 0 || isUrgent) {
      this.listedEdition = broadcast.edition;
      this.relist().catch((err: unknown) => this.runner.log.warn({ err }, 'the lobby was not told'));
    }
    if (!this.runner.isOpen) this.stopTicking?.();
  }
}

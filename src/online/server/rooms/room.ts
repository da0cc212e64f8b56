import { ClientState, CloseCode, Room, type Client } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { seconds } from '../../../core/time.ts';
import { MODES } from '../../../games/adventure/chapters/modes.ts';
import { OnlineError, closeCodeOf, type Fault } from '../../net/faults.ts';
import { CHANNEL, type RoomInfo } from '../../net/messages.ts';
import type { Services } from '../services.ts';
import { neighbours } from '../store/characters.ts';
import { MatchRunner } from './match-runner.ts';
import type { Player, Socket, Ticket } from './player.ts';

export interface RoomOptions {
  readonly mode: string;
  readonly isPrivate: boolean;
  /** The address that opened it, for the cap on rooms. */
  readonly opener: string;
}

export interface Listing {
  readonly info: RoomInfo;
  readonly opener: string;
}

/** Errors do not cross between processes, so a refusal is a value. */
export type Verdict = { info: RoomInfo; isResumed: boolean } | { fault: Fault; message: string };

const RELIST_TICKS = seconds(0.2);
const COMMIT_MS = 4000;

function socketOf(client: Client): Socket {
  const raw = client.ref as unknown as Pick<WebSocket, 'readyState' | 'OPEN' | 'bufferedAmount'>;
  return {
    get isOpen() {
      return client.state === ClientState.JOINED && raw.readyState === raw.OPEN;
    },
    get backlog() {
      return raw.bufferedAmount;
    },
    send: (bytes) => client.sendBytes(CHANNEL, bytes),
    close: (fault) => client.leave(closeCodeOf(fault)),
  };
}

/** The one kind of Colyseus room. It gives a runner its clock, its sockets and its place in the lobby. */
export abstract class MatchRoom extends Room<{ metadata: Listing }> {
  /** The runner keeps seats for those who have dropped, so it decides when the room ends. */
  override autoDispose = false;
  override patchRate = 1000;
  protected abstract readonly services: Services;
  private runner!: MatchRunner;
  private options!: RoomOptions;
  private readonly seated = new WeakMap<Client, { player: Player; socket: Socket }>();
  private commits?: NodeJS.Timeout;
  private stopTicking?: () => void;
  private ticks = 0;

  override async onCreate(options: RoomOptions): Promise<void> {
    const mode = MODES.get(options.mode);
    this.options = options;
    const runner = (this.runner = new MatchRunner(this.roomId, mode, this.services, () => void this.disconnect()));
    this.metadata = { info: this.info(), opener: options.opener };
    if (mode.house) {
      const [houses] = await Promise.all([neighbours(this.services.store, mode.seats.most), runner.maps.prepare()]);
      mode.house(runner.match, houses);
    }
    this.onMessageBytes(CHANNEL, (client, bytes: Uint8Array) => this.playerOf(client)?.receive(bytes));
    this.commits = setInterval(() => void runner.save(), COMMIT_MS);
    this.services.runners.add(runner);
    this.stopTicking = this.services.clock.add(() => this.tick());
    runner.log.info('opened');
  }

  /** The lobby calls these two, perhaps from another process. */
  async admit(ticket: Ticket): Promise<Verdict> {
    try {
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

  override onJoin(client: Client, { account, link }: Pick<Ticket, 'account' | 'link'>): void {
    const [player, socket] = [this.runner.players.get(account), socketOf(client)];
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
    const { mode, isPrivate } = this.options;
    return { id: this.roomId, mode, host, phase: match.phase, people: players.size, bots: bots.count, isPrivate };
  }

  private async relist(): Promise<void> {
    const info = this.info();
    if (JSON.stringify(info) !== JSON.stringify(this.metadata.info)) await this.setMetadata({ ...this.metadata, info });
  }

  private tick(): void {
    this.runner.tick();
    if (++this.ticks % RELIST_TICKS === 0 || !this.runner.isOpen)
      this.relist().catch((err: unknown) => this.runner.log.warn({ err }, 'the lobby was not told'));
    if (!this.runner.isOpen) this.stopTicking?.();
  }
}

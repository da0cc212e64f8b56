// Colyseus's Redis presence and driver, made to outlive a Redis that stalls, dies or forgets. Commands fail at once or
// at a time limit, and none is replayed later. Colyseus does not expect some of them to fail, and would hang or leak a
// room, so those failures are swallowed here and made good once Redis is back.
import { lookup } from 'node:dns/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, type IRoomCache } from '@colyseus/core';
import { IpcProtocol } from '@colyseus/core/Protocol';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { OnlineError } from '../net/faults.ts';
import { isNearby } from './addresses.ts';
import { throttled } from './log.ts';
import { reasonOf } from './store/monitor.ts';

const LIMIT_MS = 3000;
const RECONNECT_MS = 500;
const FIRST_CONNECTION_MS = 5000;

const ignore = (): false => false;
const lobbyIsDown = (): never => {
  throw new OnlineError('stopped', 'The server cannot reach its lobby just now. Try again in a moment.');
};

/** Calls between processes. A call that is lost times out, and the base class subscribes again after each break. */
export class Presence extends RedisPresence {
  constructor(client: Redis) {
    super(client);
    // An answer that is published during a break is lost, so nobody is left waiting for one.
    this.sub.on('close', () => {
      for (const topic of this.subscriptions.eventNames())
        if (String(topic).startsWith('ipc:')) this.subscriptions.emit(topic, [IpcProtocol.ERROR, 'Redis has hung up']);
    });
  }

  get clients(): Redis[] {
    return [this.pub, this.sub] as Redis[];
  }

  override subscribe(...args: Parameters<RedisPresence['subscribe']>): Promise<this> {
    return super.subscribe(...args).catch(() => this);
  }

  override unsubscribe(...args: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    return super.unsubscribe(...args).catch(() => this);
  }

  override async publish(topic: string, data: unknown): Promise<void> {
    await super.publish(topic, data).catch(ignore);
  }

  /** The subscriber sends nothing by itself, so it would never notice a link that has died in silence. */
  async ping(): Promise<void> {
    await this.sub.ping();
  }

  override shutdown(): void {
    for (const client of this.clients) client.disconnect();
  }
}

/** The list of rooms. It remembers this process's own, which are the truth that `repair` brings Redis back to. */
export class Listings extends RedisDriver {
  private readonly own = new Map<string, IRoomCache>();

  constructor(private readonly client: Redis) {
    super(client);
  }

  /** A driver keeps a read that has failed, and gives that answer for ever. So each read has a new one. */
  override query(...args: Parameters<RedisDriver['query']>): Promise<IRoomCache[]> {
    return new RedisDriver(this.client).query(...args).catch(lobbyIsDown);
  }

  override findByIds(roomIds: string[]): Promise<Map<string, IRoomCache>> {
    return super.findByIds(roomIds).catch(lobbyIsDown);
  }

  override persist(room: IRoomCache): Promise<boolean> {
    this.own.set(room.roomId, room);
    return super.persist(room).catch(ignore);
  }

  override update(...args: Parameters<RedisDriver['update']>): Promise<boolean> {
    return super.update(...args).catch(ignore);
  }

  override remove(roomId: string): Promise<boolean> {
    this.own.delete(roomId);
    return super.remove(roomId).catch(ignore);
  }

  override shutdown(): Promise<void> {
    return Promise.resolve();
  }

  /** Lists the rooms that Redis has lost or has wrong, and takes off those that have closed. */
  async repair(): Promise<void> {
    const listed = await this.query({ processId: matchMaker.processId });
    const said = new Map(listed.map(({ roomId, metadata }) => [roomId, JSON.stringify(metadata)]));
    const wrong = [...this.own.values()].filter(
      ({ roomId, metadata }) => said.get(roomId) !== JSON.stringify(metadata),
    );
    const closed = listed.filter(({ roomId }) => !this.own.has(roomId));
    await Promise.all([
      ...wrong.map((room) => super.persist(room)),
      ...closed.map(({ roomId }) => super.remove(roomId)),
    ]);
  }
}

/** Whoever can write to Redis can seat anyone, so one on the open internet needs both TLS and a password. */
export function isGuarded({ protocol, password }: URL, addresses: readonly string[]): boolean {
  return (protocol === 'rediss:' && password !== '') || addresses.every((address) => isNearby(address));
}

async function checkAddress(url: string): Promise<void> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) throw new Error('--redis takes a redis:// URL.');
  const parsed = new URL(url);
  // A name that is not found is reported by the client, below.
  const found = await lookup(parsed.hostname.replace(/^\[|\]$/g, '') || 'localhost', { all: true }).catch(() => []);
  const addresses = found.map(({ address }) => address);
  if (!isGuarded(parsed, addresses))
    throw new Error('A Redis at a public address needs TLS and a password, as in rediss://:PASSWORD@HOST.');
}

export async function connectRedis(url: string, log: Logger): Promise<{ presence: Presence; driver: Listings }> {
  await checkAddress(url);
  const client = new Redis(url, {
    connectTimeout: LIMIT_MS,
    // This destroys the connection, which fails every command that waits on it.
    socketTimeout: LIMIT_MS,
    maxRetriesPerRequest: 0,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    // A subscriber whose connection breaks during this greeting counts itself as ready, and never connects again.
    disableClientInfo: true,
    retryStrategy: () => RECONNECT_MS,
    // After a failover, the address may lead to the new primary while the connection stays with the old.
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
  });
  const presence = new Presence(client);
  let why = 'it does not answer';
  const warn = throttled(30, () => log.error({ why }, 'Redis cannot be reached'));
  for (const each of presence.clients) {
    each.removeAllListeners('error').on('error', (error) => warn((why = reasonOf(error))));
    // ioredis leaves a closed connection's timer running, and it would destroy the next one.
    each.on('close', () => {
      const inner = each as unknown as { socketTimeoutTimer?: NodeJS.Timeout };
      clearTimeout(inner.socketTimeoutTimer);
      inner.socketTimeoutTimer = undefined;
    });
  }
  const deadline = performance.now() + FIRST_CONNECTION_MS;
  while (presence.clients.some(({ status }) => status !== 'ready')) {
    if (performance.now() > deadline) throw new Error(`Cannot use the Redis server: ${why.replace(/\.$/, '')}.`);
    await sleep(20);
  }
  return { presence, driver: new Listings(client) };
}

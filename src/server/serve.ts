import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { format } from 'node:util';
import { Server as Colyseus, matchMaker } from '@colyseus/core';
import { Logger as ColyseusLogger, setLogger } from '@colyseus/core/Logger';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { sql } from 'kysely';
import { pino, type Logger } from 'pino';
import { ONLINE_LIMITS } from '../net/messages.ts';
import { api } from './api.ts';
import { connectRedis, meetPeers } from './cluster.ts';
import { Errands } from './errands.ts';
import { Gate } from './gate.ts';
import { ROOM_TYPE } from './lobby.ts';
import { Metrics } from './metrics.ts';
import { favourTicks } from './priority.ts';
import { MatchRoom } from './rooms/room.ts';
import type { Table } from './rooms/table.ts';
import { ScreenedSocket } from './screened-socket.ts';
import type { ServeOptions, Services } from './services.ts';
import { site } from './site.ts';
import { Slack } from './slack.ts';
import { sweep } from './store/accounts.ts';
import { revoke } from './store/leases.ts';
import { openStore } from './store/open.ts';

const ADDRESS_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'that port is in use. Choose another with --port',
  EACCES: 'that port needs more rights. Choose one above 1023 with --port',
  EADDRNOTAVAIL: 'this machine has no such address. Choose another with --host',
  ENOTFOUND: 'that host name is not known. Choose another with --host',
  EAI_AGAIN: 'that host name is not known. Choose another with --host',
};
const PEERS_MS = 2000;
const SWEEP_MS = 3600_000;

/** Returns the address that it got. */
async function listen(server: Server, host: string, port: number, flag = '--port'): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot listen on ${host}:${port}: ${ADDRESS_FAULTS[code]?.replace('--port', flag) ?? message}.`);
  });
  return `${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Colyseus logs as the console does, and counts a client's mistake among its errors. */
function loggerFor(log: Logger): ColyseusLogger {
  const as =
    (level: 'debug' | 'warn') =>
    (...parts: unknown[]) =>
      log[level]({ from: 'colyseus' }, format(...parts));
  return Object.assign(new ColyseusLogger(), {
    trace: as('debug'),
    debug: as('debug'),
    info: as('debug'),
    warn: as('warn'),
    error: as('warn'),
  });
}

/** Serves the page and online play. Colyseus keeps its rooms in globals, so a process can do this once. */
export async function serve(options: ServeOptions): Promise<{ url: string; stop: () => Promise<void> }> {
  const log = pino({ level: options.logLevel }, process.stderr);
  const server = createServer({ requestTimeout: 30_000 });
  // The port comes first: a second server that was started by mistake must not touch the first one's leases.
  const address = await listen(server, options.host, options.port);
  let handle: RequestListener = (_request, response) => response.writeHead(503).end();
  server.on('request', (request, response) => handle(request, response));

  favourTicks();
  const store = await openStore(options);
  const tables = new Set<Table>();
  const services: Services = {
    options,
    store,
    log,
    tables,
    metrics: new Metrics(tables),
    worlds: new Errands('worlds-worker'),
    slack: new Slack(),
  };
  const gate = new Gate(options);
  if (options.metricsPort !== undefined) {
    const metricsAt = await listen(services.metrics.server(), '127.0.0.1', options.metricsPort, '--metrics-port');
    log.info({ url: `http://${metricsAt}/metrics` }, 'serving metrics');
  }

  // Until all is ready, a fault is one line from the command.
  setLogger(loggerFor(log.child({}, { level: 'silent' })));
  const shared = options.redis === undefined ? undefined : await connectRedis(options.redis);
  // Alone, no other process can hold a lease, so those of a killed one need not run out first.
  if (!shared) await revoke(store);
  const publicAddress = options.publicAddress ?? (shared && address);
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: ONLINE_LIMITS.messageBytes,
    WebSocket: ScreenedSocket,
  });
  transport.attachToServer(server, { filter: (request) => gate.admits(request) });
  const colyseus = new Colyseus({
    ...shared,
    transport,
    publicAddress,
    logger: loggerFor(log),
    gracefullyShutdown: false,
  });
  colyseus.define(
    ROOM_TYPE,
    class extends MatchRoom {
      protected readonly services = services;
    },
  );
  const latency = Number(process.env.COLYSEUS_LATENCY);
  if (latency > 0) colyseus.simulateLatency(latency);
  await matchMaker.accept();

  const chores: NodeJS.Timeout[] = [];
  const every = async (interval: number, chore: () => Promise<void>): Promise<void> => {
    const run = (): Promise<void> => chore().catch((err: unknown) => log.warn({ err }, 'a chore has failed'));
    chores.push(setInterval(() => void run(), interval));
    await run();
  };
  await every(SWEEP_MS, () => sweep(store));
  if (shared) await every(PEERS_MS, () => meetPeers(gate, publicAddress!));
  else if (publicAddress) gate.peers = [publicAddress];
  // Colyseus leaves many promises unwatched, and a hiccup of Redis must not end every game.
  process.on('unhandledRejection', (err) => log.error({ err }, 'a promise was rejected'));

  const checkHealth = (): Promise<unknown> =>
    Promise.all([sql`select 1`.execute(store.db), shared?.presence.exists('health')]);
  handle = site({ folder: options.folder, api: api(services, gate), checkHealth, socketHosts: () => gate.socketHosts });
  log.info({ address, database: store.kind, isCluster: shared !== undefined }, 'ready');

  const stop = async (): Promise<void> => {
    server.close();
    chores.forEach(clearInterval);
    await Promise.all([...[...tables].map((table) => table.close('stopped')), colyseus.gracefullyShutdown(false)]);
    await Promise.all([store.db.destroy(), services.worlds.stop()]);
    log.info('stopped');
  };
  return { url: `http://${address}`, stop };
}

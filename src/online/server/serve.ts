import { Server as Colyseus, matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ONLINE_LIMITS } from '../net/messages.ts';
import { api } from './api.ts';
import { Clock } from './clock.ts';
import { Cluster } from './cluster.ts';
import { withDeadline } from './deadline.ts';
import { Gate } from './gate.ts';
import { Health } from './health.ts';
import { HttpServer, listen } from './http.ts';
import { IdleQueue } from './idle-queue.ts';
import { colyseusLogger, heldLog, throttled } from './log.ts';
import { Metrics } from './metrics.ts';
import { backUpDaily } from './operator.ts';
import { ROOM_TYPE } from './room-calls.ts';
import type { MatchRunner } from './rooms/match-runner.ts';
import { MatchRoom } from './rooms/room.ts';
import { ScreenedSocket } from './screened-socket.ts';
import type { ServeOptions, Services } from './services.ts';
import { site } from './site.ts';
import { sitesOf, type Sites } from './sites.ts';
import { revokeAll } from './store/leases.ts';
import { StorageError, reasonOf } from './store/monitor.ts';
import { checkIntegrity, checkpoint, openStore } from './store/open.ts';
import { probe } from './store/probe.ts';
import { sweep } from './store/sweep.ts';
import { WorkerClient } from './worker-client.ts';

const CHECKPOINT_MS = 1000;
const PEERS_MS = 2000;
const SWEEP_MS = 3600_000;
/** On stopping: how long rooms may take to be stored, and then how long Redis and the last requests are waited for. */
const LAST_STORE_MS = 10_000;
const FAREWELL_MS = 3000;
const UNKNOWN_PROXY =
  'A request seems to have come through a proxy. If the proxy is yours, start the server with --trust-proxy 1: until then, all players share its address and its limits.';

export interface Serving {
  readonly sites: Sites;
  /** Where it has made a database, if there was none. */
  readonly newDatabase?: string;
  /** Nothing is logged until this is called. */
  readonly openLog: () => void;
  /** Rejects if anything could not be stored. */
  readonly stop: () => Promise<void>;
}

/** Sockets, rooms and matchmaking. Colyseus keeps these in globals, so a process can do this once. */
async function startColyseus(
  services: Services,
  http: HttpServer,
  gate: Gate,
  publicAddress?: string,
  cluster?: Cluster,
): Promise<Colyseus> {
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: ONLINE_LIMITS.messageBytes,
    WebSocket: ScreenedSocket,
  });
  transport.attachToServer(http.server, { filter: (request) => gate.admits(request) });
  const colyseus = new Colyseus({
    ...cluster?.redis,
    selectProcessIdToCreateRoom: cluster && (() => cluster.leastBusy()),
    transport,
    publicAddress,
    logger: colyseusLogger(services.log),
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
  return colyseus;
}

/** Stores every room. Rejects if that fails, or if the database is left in no state to start from. */
async function storeAll({ runners, store }: Services): Promise<void> {
  const sound = [...runners].filter(({ hasFailed }) => !hasFailed);
  const closing = Promise.all(sound.map((runner) => runner.close('stopped')));
  await withDeadline(closing, LAST_STORE_MS).catch((error: unknown) => {
    const why = reasonOf(store.monitor.recentFault ?? error);
    throw new Error(`Storage has failed ${store.monitor.place}: ${why}. The last seconds of play are not stored.`);
  });
  if (sound.some(({ hasFailed }) => hasFailed)) throw new Error('A room could not be stored. The log says why.');
  if (store.monitor.damage) throw store.monitor.damage;
  // The first try may only find a connection that died long ago.
  await probe(store).catch(() => probe(store));
  await checkIntegrity(store);
  if (store.kind === 'libsql') await checkpoint(store);
}

/** Serves the page and online play. `onFatal` is called if it cannot go on, and must end the process. */
export async function serve(options: ServeOptions, onFatal: (error: Error) => void): Promise<Serving> {
  const { log, open: openLog } = heldLog(options.logLevel);
  setLogger(colyseusLogger(log));
  // Colyseus leaves many promises unwatched, and a hiccup of Redis must not end every game.
  process.on('unhandledRejection', (err) => log.error({ err }, 'a promise was rejected'));
  const http = new HttpServer(options.trustProxy > 0);
  const address = await listen(http.server, options.host, options.port);

  const isCluster = options.redis !== undefined;
  const store = await openStore(options, {
    isCluster,
    onOusted: (error) => onFatal(new Error(`The database is no longer this server's: ${error.message}.`)),
  });
  store.monitor.onFault = throttled(30, (fault) => log.error(fault.message));
  // Alone, no other process can hold a lease, so those of a killed one need not run out first.
  if (!isCluster) await revokeAll(store);
  const runners = new Set<MatchRunner>();
  const metrics = new Metrics(runners);
  const idle = new IdleQueue();
  const services: Services = {
    options,
    store,
    log,
    runners,
    metrics,
    maps: new WorkerClient('maps-worker'),
    clock: new Clock(idle, (milliseconds, isLate) => metrics.ticked(milliseconds, isLate)),
    idle,
  };
  if (options.metricsPort !== undefined) {
    const metricsAt = await listen(services.metrics.server(), '127.0.0.1', options.metricsPort, '--metrics-port');
    log.info({ url: `http://${metricsAt}/metrics` }, 'serving metrics');
  }

  const gate = new Gate(options);
  const tellOfProxy = throttled(3600, (from?: string) => log.warn({ from }, UNKNOWN_PROXY));
  http.server.on('request', (request) => gate.isFromUnknownProxy(request) && tellOfProxy(request.socket.remoteAddress));
  const publicAddress = options.publicAddress ?? (isCluster ? address : undefined);
  if (publicAddress) gate.peers = [publicAddress];
  const redis = isCluster && (await (await import('./redis.ts')).connectRedis(options.redis, log));
  const cluster = redis ? new Cluster(services, gate, publicAddress!, redis) : undefined;
  const colyseus = await startColyseus(services, http, gate, publicAddress, cluster);

  const chores: NodeJS.Timeout[] = [];
  const every = async (interval: number, chore: () => Promise<void>): Promise<void> => {
    // The monitor has logged a fault of storage already.
    const warn = throttled(
      30,
      (err: unknown) => err instanceof StorageError || log.warn({ err }, 'a chore has failed'),
    );
    let running: Promise<void> | undefined;
    const run = (): Promise<void> =>
      (running ??= chore()
        .catch(warn)
        .finally(() => (running = undefined)));
    chores.push(setInterval(() => void run(), interval));
    await run();
  };
  await every(SWEEP_MS, () => sweep(store));
  if (store.kind === 'libsql') await every(CHECKPOINT_MS, () => checkpoint(store));
  let isEmpty = store.isNew;
  const backUp = async (): Promise<void> => {
    const file = isEmpty ? undefined : await backUpDaily(options);
    isEmpty = false;
    if (file) log.info({ file }, 'backed up');
  };
  // A large database must not hold up the start.
  if (store.kind === 'libsql') void every(SWEEP_MS, backUp);
  if (cluster) {
    await every(PEERS_MS, () => cluster.sync());
    await every(PEERS_MS, () => cluster.sweep());
  }

  const health = new Health(services, cluster && (() => cluster.sync()));
  const checkHealth = (): Promise<void> =>
    http.server.listening ? health.check() : Promise.reject(new Error('stopping'));
  // A laptop's addresses change as it moves.
  const sites = (): Sites => sitesOf(options, Number(address.split(':').at(-1)));
  const calls = api(services, gate, () => sites().friends[0]);
  http.open(site({ folder: options.folder, api: calls, checkHealth, socketHosts: () => gate.socketHosts }));
  log.info({ address, database: store.kind, isNew: store.isNew, isCluster }, 'ready');

  const stop = async (): Promise<void> => {
    chores.forEach(clearInterval);
    const stored = storeAll(services);
    const farewell = Promise.all([http.drain(), colyseus.gracefullyShutdown(false)]);
    await stored;
    // All is stored by now, so what does not answer is left behind.
    await withDeadline(farewell, FAREWELL_MS).catch(() => undefined);
    await withDeadline(Promise.all([store.close(), services.maps.stop()]), FAREWELL_MS).catch(() => undefined);
    log.info('stopped');
  };
  return { sites: sites(), newDatabase: store.isNew ? store.monitor.place : undefined, openLog, stop };
}

import type { Logger } from 'pino';
import type { Clock } from './clock.ts';
import type { IdleQueue } from './idle-queue.ts';
import type { Metrics } from './metrics.ts';
import type { MapRequest } from './rooms/maps-ahead.ts';
import type { MatchRunner } from './rooms/match-runner.ts';
import type { StoreOptions } from './store/open.ts';
import type { Store } from './store/tables.ts';
import type { WorkerClient } from './worker-client.ts';

/** The flags of `glyphbound serve`. docs/hosting.md explains each. */
export interface ServeOptions extends StoreOptions {
  readonly host: string;
  readonly port: number;
  /** The built page. */
  readonly folder: string;
  readonly redis?: string;
  readonly publicAddress?: string;
  readonly origin?: readonly string[];
  readonly trustProxy: number;
  readonly maxPlayers: number;
  readonly perAddress: number;
  readonly metricsPort?: number;
  readonly logLevel: string;
  readonly name?: string;
  readonly greeting?: string;
  readonly joinCode?: string;
  readonly guests: boolean;
  readonly registration: boolean;
  readonly chat: boolean;
}

/** What all parts of one server process share. */
export interface Services {
  readonly options: ServeOptions;
  readonly store: Store;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly maps: WorkerClient<MapRequest, Uint8Array>;
  readonly clock: Clock;
  readonly idle: IdleQueue;
  /** The rooms of this process. */
  readonly runners: Set<MatchRunner>;
}

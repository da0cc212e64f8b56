import type { Logger } from 'pino';
import type { Errands } from './errands.ts';
import type { Metrics } from './metrics.ts';
import type { Table } from './rooms/table.ts';
import type { Commission } from './rooms/worlds.ts';
import type { Slack } from './slack.ts';
import type { StoreOptions } from './store/open.ts';
import type { Store } from './store/tables.ts';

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
}

/** What all parts of one server process share. */
export interface Services {
  readonly options: ServeOptions;
  readonly store: Store;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly worlds: Errands<Commission, Uint8Array>;
  readonly slack: Slack;
  /** The rooms of this process. */
  readonly tables: Set<Table>;
}

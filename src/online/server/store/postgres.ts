// pg's own `query_timeout` only rejects the caller: the connection goes back to the pool, perhaps inside a transaction
// that nobody will commit. So the time limit is kept here, and a connection that has failed in any way is destroyed.
import { PostgresDialect, type Dialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { DeadlineError, withDeadline } from '../deadline.ts';
import { reasonOf, type Monitor } from './monitor.ts';

const CONNECT_MS = 4000;
/** The classes of SQLSTATE that blame the values in a query, and the codes for damaged data. */
const BAD_VALUES = /^2[23]/;
const DAMAGE = /^XX00[12]/;

/** For each `sslmode` of psql, the modes of pg that are tried in turn. */
const SSL_MODES = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'prefer']],
  ['prefer', ['prefer', 'disable']],
  // Unlike psql, it checks the certificate: a host who asks for encryption is not left open to an impostor.
  ['require', ['verify-full']],
  ['no-verify', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
]);

/** The URLs to try. pg would take `prefer` for `verify-full`, and never falls back from one mode to another. */
function urlsFor(url: string): string[] {
  const flags = new URLSearchParams(url.split('?')[1]);
  const asked = flags.get('sslmode') ?? (flags.has('ssl') ? undefined : process.env.PGSSLMODE);
  if (!asked) return [url];
  // Any site can get a certificate from a public authority, so without an authority of its own the name must match too.
  const modes = SSL_MODES.get(asked === 'verify-ca' && !flags.has('sslrootcert') ? 'verify-full' : asked);
  if (!modes) throw new Error(`sslmode is one of ${[...SSL_MODES.keys()].join(', ')}`);
  return modes.map((mode) => `${url}${url.includes('?') ? '&' : '?'}uselibpqcompat=true&sslmode=${mode}`);
}

async function openPool([connectionString, ...others]: string[]): Promise<pg.Pool> {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    // PostgreSQL may never hear that a connection was given up. Its session must not go on holding or awaiting locks.
    idle_in_transaction_session_timeout: 5000,
    lock_timeout: 10_000,
  });
  // Whoever is using a connection that breaks gets the error from the query.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  try {
    (await pool.connect()).release();
    return pool;
  } catch (error) {
    await pool.end();
    if (others.length > 0 && /\bSSL\b|no encryption/.test(reasonOf(error))) return openPool(others);
    if (reasonOf(error).includes('certificate'))
      throw new Error(
        `${reasonOf(error)}. Give its authority in sslrootcert, or trust it blindly with sslmode=no-verify`,
        { cause: error },
      );
    throw error;
  }
}

/** Lends the pool's connections to Kysely. After a failover all are as dead as the first that fails, so it takes others with it. */
class Lender implements PostgresPool {
  private readonly heardAt = new WeakMap<pg.PoolClient, number>();
  private readonly lent = new Set<pg.PoolClient>();
  private failedAt = 0;

  constructor(
    private readonly pool: pg.Pool,
    private readonly monitor: Monitor,
  ) {}

  async connect(): Promise<PostgresPoolClient> {
    const client = await this.pool.connect().catch((error: unknown) => Promise.reject(this.monitor.report(error)));
    if (!this.heardAt.has(client)) this.heardAt.set(client, performance.now());
    this.lent.add(client);
    if (this.heardAt.get(client)! < this.failedAt) {
      this.destroy(client);
      return this.connect();
    }
    const query = (sql: string, parameters: unknown[]): Promise<object> => this.query(client, sql, parameters);
    // Kysely's type also has a form of `query` for cursors, which are not used.
    return { query: query as PostgresPoolClient['query'], release: () => this.lent.delete(client) && client.release() };
  }

  end(): Promise<void> {
    return this.pool.end();
  }

  private async query(client: pg.PoolClient, sql: string, parameters: unknown[]): Promise<object> {
    // Closing the connection has rolled back already, and a complaint would hide the fault.
    if (!this.lent.has(client) && sql === 'rollback') return { command: 'ROLLBACK' };
    const sentAt = performance.now();
    try {
      const result = await withDeadline(client.query(sql, parameters), this.monitor.limitMs);
      this.heardAt.set(client, performance.now());
      return result;
    } catch (error) {
      const code = (error instanceof pg.DatabaseError && error.code) || '';
      if (BAD_VALUES.test(code)) throw error;
      this.failedAt = performance.now();
      this.destroy(client);
      if (error instanceof DeadlineError)
        for (const other of this.lent) if (this.heardAt.get(other)! < sentAt) this.destroy(other);
      throw this.monitor.report(error, { isDamage: DAMAGE.test(code) });
    }
  }

  private destroy(client: pg.PoolClient): void {
    if (!this.lent.delete(client)) return;
    client.connection.stream.destroy();
    client.release(true);
  }
}

export async function postgresDialect(url: string, monitor: Monitor): Promise<Dialect> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Error('--database takes a postgres:// URL');
  return new PostgresDialect({ pool: new Lender(await openPool(urlsFor(url)), monitor) });
}

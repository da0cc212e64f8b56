import type { Generated, Kysely, RawBuilder } from 'kysely';
import type { Monitor } from './monitor.ts';

/** Times are milliseconds since 1970 by the database's clock. Flags are 0 or 1, since libsql cannot bind a boolean. */
export interface Tables {
  accounts: {
    id: string;
    name: string;
    /** The name without case, spaces and signs, which no two accounts share. */
    name_key: string;
    /** A guest has none. */
    password: string | null;
    is_banned: Generated<number>;
    /** Rises with a ban or a new password, which puts the account out of its room. */
    stamp: Generated<number>;
    seen_at: number;
    plot: Uint8Array | null;
    /** The lease, which covers the plot and every character. */
    room: string | null;
    playing: string | null;
    epoch: Generated<number>;
    leased_until: Generated<number>;
  };
  tokens: { hash: string; account: string; expires_at: number };
  characters: {
    id: string;
    account: string;
    slot: number;
    class: string;
    level: number;
    data: Uint8Array;
    made_at: number;
  };
  /** A claimed row stays a while, so that its id cannot be sent again. */
  mail: { id: string; character: string; stacks: Uint8Array; is_claimed: Generated<number>; sent_at: number };
  /** The record of each trade. */
  pledges: { id: string; record: string; made_at: number };
  mutes: { account: string; name: string };
  /** One row, which sweep.ts explains. */
  calendar: { trusted_at: number; swept_at: number };
}

/** An open database. The same queries serve both kinds. */
export interface Store {
  readonly db: Kysely<Tables>;
  readonly kind: 'libsql' | 'postgres';
  readonly monitor: Monitor;
  /** The database's clock, this many milliseconds on. */
  readonly time: (offset?: number) => RawBuilder<number>;
}

export const DAY_MS = 24 * 3600 * 1000;

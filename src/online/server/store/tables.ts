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
    is_moderator: Generated<number>;
    /** By a moderator, for everyone. */
    is_muted: Generated<number>;
    kicked_until: Generated<number>;
    /** A hash of the address that it last came from. While it is banned, no new account can come from there. */
    address: string | null;
    /** Rises with a ban, a kick or a new password, which puts the account out of its room. */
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
  /** What lasts of a room from one opening to the next. */
  rooms: {
    id: string;
    invitation: string;
    /** Shared by the rooms that its people have gone on to together. */
    party: string;
    mode: string;
    is_private: number;
    is_locked: number;
    /** Its latest opening, which alone may write its adventure. */
    instance: string;
    used_at: number;
    /** These two are set while it has an adventure: a `Progress` as JSON, and the version of its chunks. */
    progress: string | null;
    version: number | null;
  };
  /** The parts of an adventure, deflated: its story, its saga and each zone. */
  chunks: { room: string; name: string; data: Uint8Array };
  /** A character's own part of an adventure. */
  shares: { room: string; character: string; data: Uint8Array };
  /** Who has been with a party, and so passes its locks, unless its host has removed them. */
  regulars: { party: string; account: string; is_removed: number };
  /** `lines` is a list as JSON. It is the only chat that is ever stored. */
  reports: { id: string; reporter: string; accused: string; mode: string; lines: string; made_at: number };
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

// What has expired is deleted for good, so the clock is not simply believed: it may be weeks wrong, and be corrected
// tomorrow. The `calendar` table holds a trusted time, which follows the clock but never leaps and never goes back.
import { sql, type RawBuilder } from 'kysely';
import { dropOrphans } from './adventures.ts';
import { DAY_MS, type Store } from './tables.ts';

/** Tokens, and guests with them, expire after this long unused. */
export const IDLE_MS = 30 * DAY_MS;
/** The most that the trusted time gains in one sweep. */
const LONGEST_STEP_MS = DAY_MS;
/** After a leap, or while the server was off, it has fallen behind. It then runs this many times as fast as the clock. */
const CATCH_UP = 2;

/** When a token that is used now will expire. A clock that is behind must not make it old already. */
export function tokenExpiry({ time }: Store, offset = 0): RawBuilder<number> {
  const now = sql`(select case when trusted_at > ${time()} then trusted_at else ${time()} end from calendar)`;
  return sql<number>`(${now} + ${sql.lit(IDLE_MS + offset)})`;
}

/** Returns the time that has passed both by the clock and by the calendar. */
async function advanceCalendar({ db, time }: Store): Promise<number> {
  // PostgreSQL would give the sum as text.
  const now = sql<number>`cast(${time()} as double precision)`;
  const row = await db.selectFrom('calendar').selectAll().select(now.as('now')).executeTakeFirstOrThrow();
  const step = Math.min(CATCH_UP * (row.now - row.swept_at), LONGEST_STEP_MS, row.now - row.trusted_at);
  const trusted = row.trusted_at + Math.max(0, step);
  await db.updateTable('calendar').set({ trusted_at: trusted, swept_at: row.now }).execute();
  return Math.min(row.now, trusted);
}

/** Clears away idle guests, expired tokens, old mail, trades and reports, and rooms that hold no adventure. */
export async function sweep(store: Store): Promise<void> {
  const { db } = store;
  const now = await advanceCalendar(store);
  // A banned guest cannot use its token, and must still have it when the ban is lifted.
  const banned = db.selectFrom('accounts').select('id').where('is_banned', '=', 1);
  await db.deleteFrom('tokens').where('expires_at', '<', now).where('account', 'not in', banned).execute();
  await db
    .deleteFrom('accounts')
    .where('password', 'is', null)
    .where('seen_at', '<', now - IDLE_MS)
    .where('id', 'not in', db.selectFrom('tokens').select('account'))
    .execute();
  await db
    .deleteFrom('pledges')
    .where('made_at', '<', now - IDLE_MS)
    .execute();
  await db
    .deleteFrom('mail')
    .where('is_claimed', '=', 1)
    .where('sent_at', '<', now - IDLE_MS)
    .execute();
  await db.deleteFrom('mail').where('character', 'not in', db.selectFrom('characters').select('id')).execute();
  await db
    .deleteFrom('reports')
    .where('made_at', '<', now - IDLE_MS)
    .execute();
  await dropOrphans(db);
  await db
    .deleteFrom('rooms')
    .where('version', 'is', null)
    .where('used_at', '<', now - IDLE_MS)
    .where('instance', 'not in', db.selectFrom('accounts').select('room').where('room', 'is not', null))
    .execute();
  await db.deleteFrom('regulars').where('party', 'not in', db.selectFrom('rooms').select('party')).execute();
}

// What moderators read: who is on, who is barred, and what players have complained of.
import type { Overview, PersonInfo, ReportInfo } from '../../net/moderation.ts';
import { hashToken } from '../passwords.ts';
import { isCurrent } from './leases.ts';
import type { Store, Tables } from './tables.ts';

const MOST_REPORTS = 100;

/** The same complaint twice is one report. */
export async function addReport(
  { db, time }: Store,
  report: { reporter: string; accused: string; mode: string; lines: readonly string[] },
): Promise<void> {
  await db
    .insertInto('reports')
    .values({ ...report, id: hashToken(JSON.stringify(report)), lines: JSON.stringify(report.lines), made_at: time() })
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export async function dropReport({ db }: Store, id: string): Promise<void> {
  await db.deleteFrom('reports').where('id', '=', id).execute();
}

async function reportsIn({ db }: Store): Promise<ReportInfo[]> {
  const rows = await db
    .selectFrom('reports')
    .innerJoin('accounts as by', 'by.id', 'reporter')
    .innerJoin('accounts as about', 'about.id', 'accused')
    .select(['reports.id', 'by.name as reporter', 'about.name as accused', 'mode', 'lines'])
    .orderBy('made_at', 'desc')
    .limit(MOST_REPORTS)
    .execute();
  return rows.map((row) => ({ ...row, lines: JSON.parse(row.lines) as string[] }));
}

export type Standing = Omit<PersonInfo, 'mode'>;

export const standingOf = (
  row: Pick<Tables['accounts'], 'name' | 'password'> & Record<'is_moderator' | 'is_muted' | 'is_banned', number>,
): Standing => ({
  name: row.name,
  isGuest: row.password === null,
  isModerator: row.is_moderator > 0,
  isMuted: row.is_muted > 0,
  isBanned: row.is_banned > 0,
});

async function peopleOfNote(store: Store): Promise<PersonInfo[]> {
  const { db } = store;
  const rows = await db
    .selectFrom('accounts')
    .leftJoin('rooms', 'rooms.instance', 'accounts.room')
    .select(['name', 'password', 'is_moderator', 'is_muted', 'is_banned', 'mode', isCurrent(store).as('is_on')])
    .where((is) =>
      is.or([
        isCurrent(store),
        is('is_muted', '=', 1),
        is('is_banned', '=', 1),
        is('accounts.id', 'in', db.selectFrom('reports').select('accused')),
      ]),
    )
    .orderBy('name_key')
    .execute();
  return rows.map((row) => ({
    ...standingOf(row),
    // A room whose party has begun its next match has no record any more.
    mode: row.is_on ? (row.mode ?? '') : undefined,
  }));
}

export async function overviewOf(store: Store): Promise<Overview> {
  return { people: await peopleOfNote(store), reports: await reportsIn(store) };
}

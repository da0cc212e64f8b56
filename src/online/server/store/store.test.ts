import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder } from '../../../../test/online/server.ts';
import { storeContract } from '../../../../test/online/store-contract.ts';
import { libsqlDialect } from './libsql.ts';
import { Monitor } from './monitor.ts';
import { openStore } from './open.ts';

const data = scratchFolder();
const store = await openStore({ data });
afterAll(() => store.db.destroy());

storeContract(store);

test('a boolean is refused, where libsql would abort the process', async () => {
  await expect(sql`select ${true}`.execute(store.db)).rejects.toThrow('libsql cannot store this boolean');
  expect((await sql`pragma synchronous`.execute(store.db)).rows).toEqual([{ synchronous: 2 }]);
});

test('a query that overruns its limit loses its connection and its transaction, and the next gets a new one', async () => {
  const monitor = new Monitor('in a test', 20);
  const db = new Kysely({ dialect: libsqlDialect(join(scratchFolder(), 'slow.db'), monitor) });
  const run = (text, on = db) => monitor.longJob(() => sql.raw(text).execute(on));
  await run('create table notes (note text)');
  const slow =
    'with recursive up(n) as (select 1 union all select n + 1 from up limit 5000000) select count(*) from up';
  await monitor
    .longJob(() => db.startTransaction().execute())
    .then(async (within) => {
      await run("insert into notes values ('before')", within);
      await expect(sql.raw(slow).execute(within)).rejects.toThrow(
        'Storage has failed in a test: no answer within 0.02 s.',
      );
      await expect(run("insert into notes values ('after')", within)).rejects.toThrow('its connection was given up');
      await within.rollback().execute();
    });
  await run("insert into notes values ('anew')");
  expect((await run('select note from notes')).rows).toEqual([{ note: 'anew' }]);
  await db.destroy();
});

test('a database of a newer format is refused', async () => {
  await sql`insert into kysely_migration values ('9999-future', '2999-01-01T00:00:00.000Z')`.execute(store.db);
  await expect(openStore({ data })).rejects.toThrow('a newer Glyphbound has written it');
});

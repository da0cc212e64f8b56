import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder } from '../../../test/server.ts';
import { storeContract } from '../../../test/store-contract.ts';
import { openStore } from './open.ts';

const data = scratchFolder();
const store = await openStore({ data });
afterAll(() => store.db.destroy());

storeContract(store);

test('a boolean is refused, where libsql would abort the process', async () => {
  await expect(sql`select ${true}`.execute(store.db)).rejects.toThrow('libsql cannot store this boolean');
  expect((await sql`pragma synchronous`.execute(store.db)).rows).toEqual([{ synchronous: 2 }]);
});

test('a database of a newer format is refused', async () => {
  await sql`insert into kysely_migration values ('9999-future', '2999-01-01T00:00:00.000Z')`.execute(store.db);
  await expect(openStore({ data })).rejects.toThrow('a newer Glyphbound has written it');
});

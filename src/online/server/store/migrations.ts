import { sql, type ColumnDefinitionBuilder, type Kysely, type Migration, type RawBuilder } from 'kysely';

type Column = ColumnDefinitionBuilder;

const key = (column: Column): Column => column.primaryKey();
const needed = (column: Column): Column => column.notNull();
const zero = (column: Column): Column => column.notNull().defaultTo(0);
const ofAccount = (column: Column): Column => column.notNull().references('accounts.id').onDelete('cascade');
const TIME = 'double precision';

/** A released migration never changes. To change a table or the shape of a packed value, add the next one. */
export function migrationsWith(blob: 'blob' | 'bytea', now: RawBuilder<unknown>): Record<string, Migration> {
  return {
    '0001-first': {
      async up({ schema }: Kysely<unknown>) {
        const statements = [
          schema
            .createTable('accounts')
            .addColumn('id', 'text', key)
            .addColumn('name', 'text', needed)
            .addColumn('name_key', 'text', (column) => column.notNull().unique())
            .addColumn('password', 'text')
            .addColumn('is_banned', 'integer', zero)
            .addColumn('stamp', 'integer', zero)
            .addColumn('seen_at', TIME, needed)
            .addColumn('plot', blob)
            .addColumn('room', 'text')
            .addColumn('playing', 'text')
            .addColumn('epoch', 'integer', zero)
            .addColumn('leased_until', TIME, zero),
          schema.createIndex('accounts_by_room').on('accounts').column('room'),
          schema.createIndex('accounts_by_seen_at').on('accounts').column('seen_at'),
          schema
            .createTable('tokens')
            .addColumn('hash', 'text', key)
            .addColumn('account', 'text', ofAccount)
            .addColumn('expires_at', TIME, needed),
          schema.createIndex('tokens_by_account').on('tokens').column('account'),
          schema
            .createTable('characters')
            .addColumn('id', 'text', key)
            .addColumn('account', 'text', ofAccount)
            .addColumn('slot', 'integer', needed)
            .addColumn('class', 'text', needed)
            .addColumn('level', 'integer', needed)
            .addColumn('data', blob, needed)
            .addColumn('made_at', TIME, needed)
            .addUniqueConstraint('characters_by_account', ['account', 'slot']),
          schema
            .createTable('mail')
            .addColumn('id', 'text', key)
            .addColumn('character', 'text', needed)
            .addColumn('stacks', blob, needed)
            .addColumn('is_claimed', 'integer', zero)
            .addColumn('sent_at', TIME, needed),
          schema.createIndex('mail_by_character').on('mail').columns(['character', 'is_claimed']),
          schema
            .createTable('pledges')
            .addColumn('id', 'text', key)
            .addColumn('record', 'text', needed)
            .addColumn('made_at', TIME, needed),
          schema
            .createTable('mutes')
            .addColumn('account', 'text', ofAccount)
            .addColumn('name', 'text', needed)
            .addPrimaryKeyConstraint('mutes_by_account', ['account', 'name']),
        ];
        for (const statement of statements) await statement.execute();
      },
    },
    '0002-calendar': {
      async up(db: Kysely<unknown>) {
        await db.schema
          .createTable('calendar')
          .addColumn('trusted_at', TIME, needed)
          .addColumn('swept_at', TIME, needed)
          .execute();
        // It starts from the last time that anyone was seen, since the clock may be wrong on this very day.
        await sql`
          insert into calendar (trusted_at, swept_at)
          select coalesce(max(seen_at), ${now}), coalesce(max(seen_at), ${now}) from accounts
        `.execute(db);
      },
    },
  };
}

import { sql, type ColumnDefinitionBuilder, type Kysely, type Migration, type RawBuilder } from 'kysely';

type Column = ColumnDefinitionBuilder;

const key = (column: Column): Column => column.primaryKey();
const needed = (column: Column): Column => column.notNull();
const zero = (column: Column): Column => column.notNull().defaultTo(0);
const of =
  (table: string) =>
  (column: Column): Column =>
    column.notNull().references(`${table}.id`).onDelete('cascade');
const ofAccount = of('accounts');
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
    '0003-friends': {
      async up({ schema }: Kysely<unknown>) {
        const accounts = schema.alterTable('accounts');
        const statements = [
          accounts.addColumn('is_moderator', 'integer', zero),
          accounts.addColumn('is_muted', 'integer', zero),
          accounts.addColumn('kicked_until', TIME, zero),
          accounts.addColumn('address', 'text'),
          schema.createIndex('accounts_by_address').on('accounts').columns(['address', 'is_banned']),
          schema
            .createTable('rooms')
            .addColumn('id', 'text', key)
            .addColumn('invitation', 'text', (column) => column.notNull().unique())
            .addColumn('party', 'text', needed)
            .addColumn('mode', 'text', needed)
            .addColumn('is_private', 'integer', needed)
            .addColumn('is_locked', 'integer', needed)
            .addColumn('instance', 'text', needed)
            .addColumn('used_at', TIME, needed)
            .addColumn('progress', 'text')
            .addColumn('version', 'integer'),
          schema.createIndex('rooms_by_party').on('rooms').column('party'),
          schema.createIndex('rooms_by_instance').on('rooms').column('instance'),
          schema
            .createTable('chunks')
            .addColumn('room', 'text', of('rooms'))
            .addColumn('name', 'text', needed)
            .addColumn('data', blob, needed)
            .addPrimaryKeyConstraint('chunks_by_room', ['room', 'name']),
          schema
            .createTable('shares')
            .addColumn('room', 'text', of('rooms'))
            .addColumn('character', 'text', of('characters'))
            .addColumn('data', blob, needed)
            .addPrimaryKeyConstraint('shares_by_room', ['room', 'character']),
          schema.createIndex('shares_by_character').on('shares').column('character'),
          schema
            .createTable('regulars')
            .addColumn('party', 'text', needed)
            .addColumn('account', 'text', ofAccount)
            .addColumn('is_removed', 'integer', needed)
            .addPrimaryKeyConstraint('regulars_by_party', ['party', 'account']),
          schema.createIndex('regulars_by_account').on('regulars').column('account'),
          schema
            .createTable('reports')
            .addColumn('id', 'text', key)
            .addColumn('reporter', 'text', ofAccount)
            .addColumn('accused', 'text', ofAccount)
            .addColumn('mode', 'text', needed)
            .addColumn('lines', 'text', needed)
            .addColumn('made_at', TIME, needed),
        ];
        for (const statement of statements) await statement.execute();
      },
    },
  };
}

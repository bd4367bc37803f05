import type { SchemaBuilder } from '../schema-builder';

export async function up({ db, table }: SchemaBuilder): Promise<void> {
  await table('installation', [
    'id integer primary key check (id = 1)',
    'pairing text',
    'data_folder text',
    'backup_claimed_until bigint not null default 0',
    'backup_problem text',
    'probe text',
  ]);
  await db.insertInto('installation').values({ id: 1 }).execute();
}

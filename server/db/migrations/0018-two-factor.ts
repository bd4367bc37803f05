import type { SchemaBuilder } from '../schema-builder';

export async function up({ addColumn, table }: SchemaBuilder): Promise<void> {
  await addColumn('roles', 'requires_two_factor integer not null default 0');
  await addColumn('users', 'two_factor_secret text');
  await addColumn('users', 'two_factor_step bigint');
  await table('two_factor_codes', [
    'user_id integer not null references users on delete cascade',
    'code_hash text not null',
    'primary key (user_id, code_hash)',
  ]);
  for (const column of ['created_at bigint', 'address text', 'device text', 'enrolment text'])
    await addColumn('sessions', column);
}

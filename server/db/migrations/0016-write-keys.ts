import type { SchemaBuilder } from '../schema-builder';

export async function up(schema: SchemaBuilder): Promise<void> {
  await schema.table('write_keys', [
    'name text primary key',
    'fingerprint text',
    'created_at bigint not null',
  ]);
  await schema.table('edit_locks', ['path text primary key', 'created_at bigint not null']);
}

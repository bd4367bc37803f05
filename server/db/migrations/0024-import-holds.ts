import type { SchemaBuilder } from '../schema-builder';

export async function up(schema: SchemaBuilder): Promise<void> {
  await schema.table('import_holds', [
    'import_id integer not null references imports on delete cascade',
    'table_name text not null',
    'record_id integer not null',
    'row_key bigint not null',
    'changes text',
    'primary key (import_id, table_name, record_id)',
  ]);
  await schema.index('import_holds', ['table_name', 'record_id']);
}

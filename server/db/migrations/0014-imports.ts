import type { SchemaBuilder } from '../schema-builder';

export async function up(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('imports', [
    'kind text not null',
    'name text not null',
    'status text not null',
    'user_id integer references users on delete set null',
    'file_id integer references files',
    "settings text not null default '{}'",
    'total_rows integer not null default 0',
    'progress integer not null default 0',
    'counts text',
    'error text',
  ]);
  await schema.table('import_refusals', [
    'import_id integer not null references imports on delete cascade',
    'line integer not null',
    'reason text not null',
    'primary key (import_id, line)',
  ]);
  await schema.table('import_records', [
    'import_id integer not null references imports on delete cascade',
    'table_name text not null',
    'record_id integer not null',
    'primary key (import_id, table_name, record_id)',
  ]);
  await schema.addColumn('activities', 'import_id integer references imports');
  await schema.addColumn('activities', 'import_key bigint');
  await schema.index('activities', ['import_id', 'user_id'], { where: 'import_id is not null' });
}

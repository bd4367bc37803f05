import type { SchemaBuilder } from '../schema-builder';

export async function up(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('product_modules', [
    'product_id integer not null references products (id)',
    'name text not null',
    'description text not null',
    'unique (product_id, id)',
  ]);

  await schema.recordTable('licenses', [
    'product_id integer not null',
    'module_id integer not null',
    'client_id integer not null references clients (id)',
    'expires_at text',
    'max_itens integer not null check (max_itens > 0)',
    'comments text',
    'foreign key (product_id, module_id) references product_modules (product_id, id)',
  ]);
  await schema.index('licenses', ['product_id', 'module_id']);
  await schema.index('licenses', ['client_id']);
  await schema.index('licenses', ['expires_at']);

  // Apart from the record, so that the audit log never holds a usable license.
  await schema.table('license_texts', [
    'license_id integer primary key references licenses (id) on delete cascade',
    'content text not null',
  ]);
}

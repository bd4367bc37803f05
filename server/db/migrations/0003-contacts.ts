import type { SchemaBuilder } from '../schema-builder';

export async function up(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('contacts', [
    'display_name text not null',
    'email text not null',
    'phone_main text',
    'phone_mobile text',
    'notes text',
    'client_id integer references clients',
  ]);
  await schema.index('contacts', ['client_id']);
  await schema.foldedIndex('contacts', 'display_name');
  await schema.recordTable('account_managers', [
    'user_id integer not null references users',
    'client_id integer references clients',
  ]);
  await schema.index('account_managers', ['user_id']);
  await schema.index('account_managers', ['client_id']);
}

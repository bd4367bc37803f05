import type { SchemaBuilder } from '../schema-builder';

export async function up({ recordTable, addColumn, index }: SchemaBuilder): Promise<void> {
  await recordTable('saved_replies', ['name text not null unique', 'text text not null']);

  await addColumn('tickets', 'merged_into_id integer references tickets on delete set null');
  await index('tickets', ['merged_into_id'], { where: 'merged_into_id is not null' });
  await addColumn('ticket_interactions', 'merged_from integer');

  await addColumn('tickets', 'rating integer');
  await addColumn('tickets', 'rating_comment text');
  await addColumn('tickets', 'rated_by integer references users on delete set null');
  await index('tickets', ['rated_by'], { where: 'rated_by is not null' });

  await addColumn('clients', 'shows_quota integer not null default 0');
}

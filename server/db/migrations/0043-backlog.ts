import type { SchemaBuilder } from '../schema-builder';

export async function up(schema: SchemaBuilder): Promise<void> {
  await schema.table('backlog', [
    'id',
    'kind text not null',
    'user_id integer references users on delete cascade',
    'client_id integer references clients on delete cascade',
    'contract_id integer references contracts on delete cascade',
    'author_id integer references users on delete set null',
    'first_day text not null',
    'last_day text not null',
    'next_day text not null',
  ]);
  // Deleting or merging a client read every activity, while all other writes waited.
  await schema.index('activities', ['client_id', 'started_at'], { where: 'client_id is not null' });
}

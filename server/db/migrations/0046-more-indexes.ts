import type { SchemaBuilder } from '../schema-builder';
import { indexForSearch } from './0044-search';

/** Deleting a record looks for it in each column that may refer to it, while other writes wait. */
const REFERRING = [
  ['tickets', 'assignee_id'],
  ['ticket_interactions', 'user_id'],
  ['ticket_status_logs', 'user_id'],
  ['transactions', 'client_id'],
  ['transactions', 'provider_id'],
  ['transactions', 'user_id'],
] as const;

export async function up(schema: SchemaBuilder): Promise<void> {
  for (const [table, column] of REFERRING)
    await schema.index(table, [column], { where: `${column} is not null` });
  await indexForSearch(schema, { orders: ['name', 'code'] });
}

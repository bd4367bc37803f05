import type { SchemaBuilder } from '../schema-builder';

// Costs tell what people earn, so no role but the administrator's is granted them.
export async function up({ recordTable, addColumn }: SchemaBuilder): Promise<void> {
  await recordTable('hourly_costs', [
    'user_id integer not null references users on delete cascade',
    'starts_on text not null',
    'hourly_cost bigint not null',
    'unique (user_id, starts_on)',
  ]);
  await addColumn('typed_lines', 'project_id integer references projects on delete set null');
}

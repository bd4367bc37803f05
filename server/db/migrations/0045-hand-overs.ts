import type { SchemaBuilder } from '../schema-builder';

export async function up({ addColumn }: SchemaBuilder): Promise<void> {
  await addColumn('activities', 'handed_over_at bigint');
}

import type { SchemaBuilder } from '../schema-builder';

export async function up({ addColumn }: SchemaBuilder): Promise<void> {
  await addColumn('activities', 'placed integer not null default 0');
}

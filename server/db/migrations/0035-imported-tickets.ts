import type { SchemaBuilder } from '../schema-builder';

export async function up({ addColumn }: SchemaBuilder): Promise<void> {
  await addColumn('tickets', 'import_key bigint');
}

import type { SchemaBuilder } from '../schema-builder';

export async function up({ addColumn, index }: SchemaBuilder): Promise<void> {
  await addColumn('projects', 'budget_seconds integer');
  await addColumn('projects', 'budget_amount bigint');
  await index('activity_slices', ['project_id', 'day', 'seconds'], {
    name: 'activity_slices_of_project',
    where: 'project_id is not null',
  });
}

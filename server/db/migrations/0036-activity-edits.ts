import type { SchemaBuilder } from '../schema-builder';

export async function up({ table, index }: SchemaBuilder): Promise<void> {
  await table('removed_activities', [
    'activity_id integer primary key',
    'uuid text',
    'contents text not null',
    'removed_at bigint not null',
  ]);
  await index('activities', ['id'], { name: 'activities_not_billable', where: 'billable = 0' });
}

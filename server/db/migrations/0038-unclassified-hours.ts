import type { SchemaBuilder } from '../schema-builder';

export async function up({ insertRecords, index }: SchemaBuilder): Promise<void> {
  // An activity must have a type, in its table and in the API. No other row can have this id, so a timer knows it offline.
  await insertRecords('activity_types', [{ id: 0, name: 'A classificar', active: 0 }]);
  await index('activities', ['user_id', 'started_at'], {
    name: 'activities_unclassified',
    where: 'type_id = 0',
  });
}

import { sql } from 'kysely';
import type { SchemaBuilder } from '../schema-builder';

export async function up({ db, addColumn }: SchemaBuilder): Promise<void> {
  await addColumn('project_statuses', 'refuses_hours integer not null default 0');
  // A company that gave the status an activity type logs hours in it on purpose.
  await sql`update project_statuses set refuses_hours = 1 where lower(name) like 'cancelad%' and not exists (
    select 1 from activity_types where status_id = project_statuses.id and active = 1)`.execute(db);

  await addColumn('imports', 'untracked_repeats integer not null default 0');
  const { rows } = await sql<{ id: number; counts: string }>`
    select id, counts from imports where counts is not null and id not in (select import_id from import_holds)`.execute(
    db,
  );
  for (const { id, counts } of rows) {
    const { skipped } = JSON.parse(counts) as { skipped: number };
    await sql`update imports set untracked_repeats = ${skipped} where id = ${id}`.execute(db);
  }
}

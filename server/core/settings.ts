import type { Db } from '../db/database';
import { audit, differences } from './audit';
import type { Scope } from './scope';

/** The installation's settings by name. A feature adds its own by declaration merging. */
export interface Settings {
  installation_id: string;
  time_zone: string;
  example_data: boolean;
}

export async function readSetting<Name extends keyof Settings>(
  db: Db,
  name: Name,
): Promise<Settings[Name] | undefined> {
  const row = await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst();
  return row && (JSON.parse(row.value) as Settings[Name]);
}

/** An object's fields are audited one by one, so that each can be declared secret. */
const flatten = (name: string, value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null
    ? Object.fromEntries(Object.entries(value).map(([field, part]) => [`${name}.${field}`, part]))
    : { [name]: value };

export async function writeSetting<Name extends keyof Settings>(
  scope: Scope,
  name: Name,
  setting: Settings[Name],
): Promise<void> {
  const changes = differences(flatten(name, await readSetting(scope.db, name)), flatten(name, setting));
  const value = JSON.stringify(setting);
  await scope.db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
  await audit(scope, { table: 'settings', id: null, action: 'update', changes });
}

/** Makes work that has no row of its own to lock take turns, whichever process runs it. */
export async function lockInstallation(db: Db): Promise<void> {
  await db.selectFrom('settings').select('name').where('name', '=', 'installation_id').forUpdate().execute();
}

import { readTables, type TableShape } from '../../db/catalog';
import { openDatabase, type Database, type Db, type Dialect } from '../../db/database';
import { givingWay } from '../../db/giving-way';
import { applyPending, type Migration } from '../../db/migrate';

/** Empty for a database that the product has never opened. */
export async function appliedMigrations(db: Db, dialect: Dialect): Promise<string[]> {
  if (!(await readTables(db, dialect)).some(({ name }) => name === 'migrations')) return [];
  const rows = await db.selectFrom('migrations').select('name').orderBy('name').execute();
  return rows.map(({ name }) => name);
}

/** A database that nobody has set up yet holds nothing worth saving. */
export async function isInUse({ reader, dialect }: Database): Promise<boolean> {
  if ((await appliedMigrations(reader, dialect)).length === 0) return false;
  return (await reader.selectFrom('users').select('id').limit(1).execute()).length > 0;
}

/** The tables that these migrations make, in their order. Any other in the database is someone else's, to be left alone. */
export async function ownTables(migrations: Migration[]): Promise<TableShape[]> {
  const scratch = await openDatabase({ file: ':memory:' });
  try {
    return await scratch.write(async (writer) => {
      const tx = writer.withPlugin(givingWay());
      await applyPending(tx, scratch.dialect, migrations);
      return readTables(tx, scratch.dialect);
    });
  } finally {
    await scratch.close();
  }
}

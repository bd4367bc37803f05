import path from 'node:path';
import { sql } from 'kysely';
import { currentInstant } from '@shared/domain/time';
import type { Database, Db, Dialect } from './database';
import { createSchemaBuilder, type SchemaBuilder, type UntypedDb } from './schema-builder';

export interface Migration {
  name: string;
  up: (schema: SchemaBuilder) => Promise<void>;
}

export const MIGRATIONS: Migration[] = Object.entries(
  import.meta.glob<Migration['up']>('./migrations/*.ts', { eager: true, import: 'up' }),
)
  .map(([file, up]) => ({ name: path.basename(file, '.ts'), up }))
  .toSorted((a, b) => a.name.localeCompare(b.name));

/** Its message is in Portuguese, and fit to show. */
export class MigrationError extends Error {}

const MIGRATION_LOCK = 7_318_004;

export const newerDatabase = (): Error =>
  new MigrationError(
    'Estes dados foram gravados por uma versão mais nova do Expediente. Atualize o programa para abri-los.',
  );

/** Throws `unknown` when a name is a later version's. */
export function migrationsNamed(names: string[], known: Migration[], unknown: () => Error): Migration[] {
  const named = known.filter(({ name }) => names.includes(name));
  if (named.length < names.length) throw unknown();
  return named;
}

async function pendingMigrations(tx: Db, dialect: Dialect, known: Migration[]): Promise<Migration[]> {
  // Several server processes may start at once on one PostgreSQL.
  if (dialect === 'postgres') await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx);
  await sql`create table if not exists migrations (name text primary key, applied_at bigint not null)`.execute(
    tx,
  );
  const { rows: applied } = await sql<{ name: string }>`select name from migrations`.execute(tx);
  const done = migrationsNamed(
    applied.map(({ name }) => name),
    known,
    newerDatabase,
  );
  return known.filter((migration) => !done.includes(migration));
}

export async function applyPending(tx: Db, dialect: Dialect, known: Migration[]): Promise<void> {
  const now = currentInstant();
  const schema = createSchemaBuilder(tx as unknown as UntypedDb, dialect, now);
  for (const { name, up } of await pendingMigrations(tx, dialect, known)) {
    await up(schema).catch((cause: unknown) => {
      const message = `A atualização ${name} do banco de dados falhou. Os dados ficaram como estavam.`;
      throw new MigrationError(message, { cause });
    });
    await sql`insert into migrations (name, applied_at) values (${name}, ${now})`.execute(tx);
  }
}

/**
 * Applies all that is pending in one transaction, so a failure leaves the data as it was. A new database needs no `backUp`.
 * Says whether it upgraded an existing one.
 */
export async function migrate(
  database: Database,
  backUp: () => Promise<void>,
  known: Migration[],
): Promise<boolean> {
  const { dialect } = database;
  return database.write(async (tx) => {
    const pending = await pendingMigrations(tx, dialect, known);
    if (pending.length === 0) return false;
    const isUpgrade = pending.length < known.length;
    // Under the lock, so that no other process migrates while the backup reads.
    if (isUpgrade) await backUp();
    await applyPending(tx, dialect, known);
    return isUpgrade;
  });
}

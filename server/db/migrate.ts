import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import { currentInstant } from '@shared/domain/time';
import { StartupError } from '../core/startup-error';
import type { Database, Db } from './database';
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

const MIGRATION_LOCK = 7_318_004;

async function pendingMigrations(tx: Db, database: Database, known: Migration[]): Promise<Migration[]> {
  // Several server processes may start at once on one PostgreSQL.
  if (database.dialect === 'postgres') await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx);
  await sql`create table if not exists migrations (name text primary key, applied_at bigint not null)`.execute(
    tx,
  );
  const { rows: applied } = await sql<{ name: string }>`select name from migrations`.execute(tx);
  if (applied.some(({ name }) => !known.some((migration) => migration.name === name))) {
    throw new StartupError(
      'Estes dados foram gravados por uma versão mais nova do Expediente. Atualize o programa para abri-los.',
    );
  }
  return known.filter((migration) => !applied.some(({ name }) => name === migration.name));
}

/** Applies all that is pending in one transaction, so a failure leaves the data as it was. */
export async function migrate(database: Database, backupDir: string, known = MIGRATIONS): Promise<void> {
  const pending = await database.write((tx) => pendingMigrations(tx, database, known));
  const [first] = pending;
  if (!first) return;
  if (database.copyTo && pending.length < known.length) {
    mkdirSync(backupDir, { recursive: true });
    database.copyTo(path.join(backupDir, `before-${first.name}-${Date.now()}.sqlite`));
  }
  await database.write(async (tx) => {
    const now = currentInstant();
    const schema = createSchemaBuilder(tx as unknown as UntypedDb, database.dialect, now);
    for (const { name, up } of await pendingMigrations(tx, database, known)) {
      await up(schema).catch((cause: unknown) => {
        throw new StartupError(
          `A atualização ${name} do banco de dados falhou. Os dados ficaram como estavam.`,
          {
            cause,
          },
        );
      });
      await sql`insert into migrations (name, applied_at) values (${name}, ${now})`.execute(tx);
    }
  });
}

import { readFile } from 'node:fs/promises';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Page } from '@shared/api/core/lists';
import type { Import, ImportSettings } from '@shared/api/imports/imports';
import type { ImportCounts } from '@shared/api/imports/outcome';
import { toWallTime } from '@shared/domain/time';
import { findRecord, type Row } from '../core/records';
import { conflict, found } from '../core/refusals';
import { can, type Scope, type SignedInScope } from '../core/scope';
import { paginate, type Paging, type RowOf } from '../db/lists';
import { runningHere } from './running';
import { noCounts } from './planning/outcome';
import type { Source } from './planning/plan';

export type ImportRow = Row<'imports'>;

/** Whoever holds one of these sees the others' confirmed imports of that kind. */
const OVERSEERS = {
  hours: 'activities.all',
  clients: 'clients.destroy',
  contacts: 'contacts.destroy',
  // The refused rows hold prices.
  contracts: 'prices.update',
  receivables: 'transactions.destroy',
  payables: 'transactions.destroy',
  tickets: 'tickets.destroy',
} as const;

function isVisible(scope: SignedInScope): Expression<SqlBool> {
  const kinds = Object.entries(OVERSEERS)
    .filter(([, permission]) => can(scope, permission))
    .map(([kind]) => kind);
  return sql`(imports.user_id = ${scope.actor.id} or (status <> 'draft' and kind in (${sql.join(['', ...kinds])})))`;
}

const selectImports = (scope: SignedInScope) =>
  scope.db
    .selectFrom('imports')
    .leftJoin('users', 'users.id', 'imports.user_id')
    .selectAll('imports')
    .select('users.name as user_name')
    .select(
      sql<number>`(select count(*) from imports as later where later.id > imports.id and later.kind = imports.kind
        and later.status = 'done' and later.untracked_repeats > 0)`.as('untracked_later'),
    )
    .where(isVisible(scope));

const present = (scope: Scope, row: RowOf<typeof selectImports>): Import => ({
  id: row.id,
  kind: row.kind,
  file_name: row.name,
  status: row.status,
  progress: (row.status === 'running' ? runningHere(scope).get(row.id)?.progress : undefined) ?? row.progress,
  error: row.error,
  user: row.user_id ? { id: row.user_id, name: row.user_name ?? '' } : null,
  created_at: toWallTime(row.created_at, scope.zone),
  may_be_repeated: row.untracked_later > 0 ? 1 : 0,
  ...noCounts(),
  ...(JSON.parse(row.counts ?? '{}') as Partial<ImportCounts>),
});

export const findImport = async (scope: SignedInScope, id: number): Promise<RowOf<typeof selectImports>> =>
  found(await selectImports(scope).where('imports.id', '=', id).executeTakeFirst());

export const readImport = async (scope: SignedInScope, id: number): Promise<Import> =>
  present(scope, await findImport(scope, id));

export const listImports = (scope: SignedInScope, paging: Paging): Promise<Page<Import>> =>
  paginate(
    selectImports(scope).where('status', '!=', 'draft').orderBy('imports.id', 'desc'),
    paging,
    (rows) => rows.map((row) => present(scope, row)),
  );

export async function sourceOf(
  scope: Scope,
  row: ImportRow,
  settings = JSON.parse(row.settings) as ImportSettings,
): Promise<Source> {
  const file = await findRecord(scope, 'files', row.file_id ?? 0);
  if (!file) throw conflict('O arquivo desta importação não está mais guardado. Envie-o novamente.');
  return {
    kind: row.kind,
    settings,
    bytes: await readFile(scope.services.blobs.path('files', file.storage_key)),
  };
}

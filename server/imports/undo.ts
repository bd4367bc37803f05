// Removes what an import created, and takes back what it changed. A refusal anywhere rolls the whole undoing back.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Figures } from '@shared/api/core/saving';
import { dayOf, formatWallTime, toWallTime } from '@shared/domain/time';
import type { Permission } from '@shared/permissions';
import { audit } from '../core/audit';
import { conflict, found } from '../core/refusals';
import type { Scope, SignedInScope } from '../core/scope';
import { lockInstallation } from '../core/settings';
import { inBatches } from '../db/bulk';
import type { CreatedTable } from '../db/tables/imports';
import { lockHoursOf, type HoursLock } from '../work/ledger/locks';
import { deleteActivities } from '../work/ledger/bulk';
import { assertOpenFrom } from '../work/ledger/frozen';
import { assertMay } from './planning/access';
import { eachInTurns } from './planning/plan';
import { BILLING_TABLES, removeContractPart } from './billing/undo';
import { advance, dropFile } from './changes';
import type { ImportRow } from './queries';
import { revertChanges } from './undoing/changes';
import { passOnActivities, passOnRecords } from './undoing/heirs';
import { assertRemovals } from './undoing/removals';

type Table = CreatedTable | 'activities';

/** In an order that removes each before what it refers to. */
const TABLES = {
  activities: { noun: 'a atividade', label: 'description', permission: 'activities.destroy' },
  tickets: { noun: 'o ticket', label: 'title', permission: 'tickets.destroy' },
  ...BILLING_TABLES,
  contacts: { noun: 'o contato', label: 'display_name', permission: 'contacts.destroy' },
  projects: { noun: 'o projeto', label: 'name', permission: 'projects.destroy' },
  users: { noun: 'o usuário', label: 'name', permission: 'users.destroy' },
  clients: { noun: 'o cliente', label: 'name', permission: 'clients.destroy' },
  addresses: { noun: 'o endereço', label: 'street', permission: 'clients.destroy' },
} as const;

/** An import makes these links with their record, and logs nothing. So one in the audit log was added since. */
const OWN_LINKS = new Set(['ticket_executors.ticket_id', 'ticket_teams.ticket_id']);

const CHANGED = 'teve alterações depois da importação';

/** What the server derives from a record, and so is no use of it. */
const DERIVED = new Set([
  'activity_slices.activity_id',
  'activity_slices.contract_id',
  'project_status_logs.project_id',
  ...['user', 'client', 'contract'].map((subject) => `backlog.${subject}_id`),
  'ticket_status_logs.ticket_id',
  'ticket_words.ticket_id',
]);

async function nameOf({ db, zone }: Scope, table: Table, id: number): Promise<string> {
  const { noun, label } = TABLES[table];
  const { rows } = await sql<
    Record<string, string | null> & { started_at?: number }
  >`select *, ${typeof label === 'string' ? sql.ref(label) : label} as label from ${sql.table(table)} where id = ${id}`.execute(
    db,
  );
  const { started_at, label: name } = found(rows[0]);
  return `${noun} "${name ?? ''}"${started_at ? `, de ${formatWallTime(toWallTime(started_at, zone), 'minutes')},` : ''}`;
}

/** Locks the records, and refuses if one was changed or if anything refers to it, even by a link that would go with it. */
async function assertUntouched(
  scope: SignedInScope,
  table: Table,
  ids: Expression<unknown>,
  permission: Permission = TABLES[table].permission,
): Promise<void> {
  const held = await scope.db
    .selectFrom(table)
    .select('id')
    .where(sql<SqlBool>`id in ${ids}`)
    .forUpdate()
    .execute();
  if (held.length === 0) return;
  assertMay(scope, permission, 'remover o que esta importação criou');
  const refuseAny = async (query: Expression<unknown>, what: string): Promise<void> => {
    const { rows } = await sql<{ id: number }>`${query} limit 1`.execute(scope.db);
    if (rows[0])
      throw conflict(
        `Não é possível desfazer: ${await nameOf(scope, table, rows[0].id)} ${what}.`,
        'IMPORT_IN_USE',
      );
    await nextTurn();
  };
  await refuseAny(
    sql`select id from ${sql.table(table)} as record where id in ${ids} and exists (
      select 1 from audit_log where table_name = ${table} and record_id = record.id and action = 'update')`,
    CHANGED,
  );
  for (const [source, target] of await scope.services.references()) {
    if (target !== table || DERIVED.has(source)) continue;
    const [from = ''] = source.split('.');
    const referring = sql`select ${sql.ref(source)} as id from ${sql.table(from)} where ${sql.ref(source)} in ${ids}`;
    if (OWN_LINKS.has(source))
      await refuseAny(
        sql`${referring} and exists (
          select 1 from audit_log where table_name = ${from} and record_id = ${sql.ref(`${from}.id`)})`,
        CHANGED,
      );
    else await refuseAny(referring, 'já está em uso em outros registros');
  }
}

async function removeHours(scope: SignedInScope, importId: number): Promise<void> {
  const imported = scope.db.selectFrom('activities').where('import_id', '=', importId);
  const users = await imported.select('user_id').distinct().orderBy('user_id').execute();
  if (users.some(({ user_id }) => user_id !== scope.actor.id))
    assertMay(scope, 'activities.all', 'remover horas de outras pessoas');
  const locks: HoursLock[] = [];
  for (const { user_id } of users) locks.push(await lockHoursOf(scope, user_id));
  await assertUntouched(scope, 'activities', imported.select('id'));
  for (const lock of locks) {
    // The latest first, so that slicing never looks past the batch.
    const own = await imported
      .select(['id', 'started_at', 'ended_at'])
      .where('user_id', '=', lock.userId)
      .orderBy('started_at', 'desc')
      .execute();
    const first = own.at(-1);
    if (first) await assertOpenFrom(scope, lock, dayOf(first.started_at, scope.zone));
    for (const batch of inBatches(own)) {
      await deleteActivities(scope, lock, batch);
      await nextTurn();
    }
  }
}

/** Those that exist only because an import set the bank's start date: nobody has edited them. */
async function dropOwnEmployments({ db }: Scope, userIds: Expression<unknown>): Promise<void> {
  await sql`delete from employments where user_id in ${userIds} and not exists (
    select 1 from audit_log where table_name = 'employments' and record_id = employments.id)`.execute(db);
}

export async function undoImport(scope: SignedInScope, row: ImportRow, confirmed?: Figures): Promise<void> {
  const { db } = scope;
  await lockInstallation(scope.db);
  if (!(await advance(scope, row.id, ['done'], { status: 'undone' })))
    throw conflict('Só uma importação concluída pode ser desfeita.');
  await assertRemovals(scope, row.id, confirmed);
  await passOnActivities(scope, row.id);
  await removeHours(scope, row.id);
  await revertChanges(scope, row.id);
  for (const table of Object.keys(TABLES) as Table[]) {
    if (table === 'activities') continue;
    const ids = db
      .selectFrom('import_records')
      .select('record_id')
      .where('import_id', '=', row.id)
      .where('table_name', '=', table);
    await passOnRecords(scope, row.id, table);
    if (table === 'users') await dropOwnEmployments(scope, ids);
    // Requesters with no sign-in are made by whoever works on tickets, and so go with them.
    const areRequesters = table === 'users' && row.kind === 'tickets';
    await assertUntouched(scope, table, ids, TABLES[areRequesters ? 'tickets' : table].permission);
    if (table === 'contracts' || table === 'contract_prices')
      await eachInTurns(await ids.execute(), ({ record_id }) => removeContractPart(scope, table, record_id));
    else await db.deleteFrom(table).where('id', 'in', ids).execute();
  }
  await db.deleteFrom('import_records').where('import_id', '=', row.id).execute();
  await db.deleteFrom('import_holds').where('import_id', '=', row.id).execute();
  await db.deleteFrom('import_refusals').where('import_id', '=', row.id).execute();
  await dropFile(scope, row);
  await audit(scope, {
    table: 'imports',
    id: row.id,
    action: 'update',
    changes: { status: ['done', 'undone'] },
  });
}

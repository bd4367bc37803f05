// A removed activity is kept for a while with its links, so that undoing the removal brings back the same record.
import { idsOf } from '@shared/domain/rows';
import { DAY } from '@shared/domain/time';
import { insertRecord, updateRecord, type Row } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { lockHoursOf } from '../ledger/locks';
import { reslice } from '../ledger/slices';
import { survivorOf } from '../ledger/survivor';
import { assertHoursAccess } from './access';
import { deleteActivity, type LockedActivity } from './changes';
import { clientOf } from './filing';

const RETENTION = 30 * DAY;

interface Contents {
  row: Row<'activities'>;
  choices: Row<'contract_choices'>[];
  interactionIds: number[];
  expenseIds: number[];
}

export async function removeRestorably(scope: Scope, activity: LockedActivity): Promise<void> {
  const { db, now } = scope;
  const { lock: _lock, ...row } = activity;
  const [choices, interactions, expenses] = await Promise.all([
    db.selectFrom('contract_choices').selectAll().where('activity_id', '=', row.id).execute(),
    db
      .selectFrom('ticket_interaction_activities')
      .select('interaction_id as id')
      .where('activity_id', '=', row.id)
      .execute(),
    db.selectFrom('expenses').select('id').where('activity_id', '=', row.id).execute(),
  ]);
  const contents: Contents = {
    // A timer comes back stopped, since another may be running by then.
    row: { ...row, ended_at: row.ended_at ?? Math.max(now, row.started_at + 1) },
    choices,
    interactionIds: idsOf(interactions),
    expenseIds: idsOf(expenses),
  };
  await deleteActivity(scope, activity);
  await db
    .insertInto('removed_activities')
    .values({ activity_id: row.id, uuid: row.uuid, contents: JSON.stringify(contents), removed_at: now })
    .execute();
}

/** A link to something that has gone meanwhile is left out. */
async function relink(scope: Scope, { row, choices, interactionIds, expenseIds }: Contents): Promise<void> {
  const { db } = scope;
  const stillIn = async (table: 'contracts' | 'ticket_interactions', ids: (number | null)[]) =>
    idsOf(await db.selectFrom(table).select('id').where(isAmong('id', ids)).execute());
  const contractIds = await stillIn(
    'contracts',
    choices.map(({ contract_id }) => contract_id),
  );
  const chosen = choices.filter(
    ({ project_id, contract_id }) =>
      project_id === row.project_id && (contract_id === null || contractIds.includes(contract_id)),
  );
  if (chosen.length > 0) await db.insertInto('contract_choices').values(chosen).execute();
  for (const interaction_id of await stillIn('ticket_interactions', interactionIds))
    await db
      .insertInto('ticket_interaction_activities')
      .values({ interaction_id, activity_id: row.id })
      .execute();
  const loose = await db
    .selectFrom('expenses')
    .select('id')
    .where(isAmong('id', expenseIds))
    .where('activity_id', 'is', null)
    .execute();
  for (const { id } of loose) await updateRecord(scope, 'expenses', id, { activity_id: row.id });
}

export async function restoreActivity(scope: SignedInScope, key: number | string): Promise<void> {
  const removed = await scope.db
    .deleteFrom('removed_activities')
    .where(typeof key === 'number' ? 'activity_id' : 'uuid', '=', key)
    .returning('contents')
    .executeTakeFirst();
  if (!removed) throw conflict('Esta atividade não pode mais ser recuperada.');
  const contents = JSON.parse(removed.contents) as Contents;
  const { row } = contents;
  assertHoursAccess(scope, row.user_id);
  const lock = await lockHoursOf(scope, row.user_id);
  if (row.ticket_id) row.ticket_id = await survivorOf(scope, row.ticket_id);
  const client_id = (row.project_id ?? row.ticket_id) ? await clientOf(scope, row) : null;
  await insertRecord(scope, 'activities', { ...row, client_id });
  await relink(scope, contents);
  await reslice(scope, lock, [row]);
}

export async function forgetOldRemovals({ db, now }: Scope): Promise<void> {
  await db
    .deleteFrom('removed_activities')
    .where('removed_at', '<', now - RETENTION)
    .execute();
}

// Takes back what an import changed in records that were there before it.
import { dayInterval, formatWallTime, toWallTime } from '@shared/domain/time';
import type { Changes } from '../../core/audit';
import { findRecord, updateRecord, type Row } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { retimeActivities } from '../../work/ledger/bulk';
import { loadFrozen } from '../../work/ledger/frozen';
import { lockHoursOf } from '../../work/ledger/locks';
import { recomputeOpenDays } from '../../work/ledger/recompute';
import { assertMay } from '../planning/access';
import { eachInTurns } from '../planning/plan';

type Hold = Row<'import_holds'>;

const changesOf = ({ changes }: Hold): Changes => JSON.parse(changes ?? '{}') as Changes;

const side = (changes: Changes, which: 0 | 1): Record<string, unknown> =>
  Object.fromEntries(Object.entries(changes).map(([field, values]) => [field, values[which]]));

async function saveHold({ db }: SignedInScope, hold: Hold, changes: Changes): Promise<void> {
  const text = JSON.stringify(changes);
  await db
    .insertInto('import_holds')
    .values({ ...hold, changes: text })
    .onConflict((key) => key.columns(['import_id', 'table_name', 'record_id']).doUpdateSet({ changes: text }))
    .execute();
}

/** A later import that has the same row, or changed the same fields again, takes the changes over. Gives those left. */
async function bequeath(scope: SignedInScope, hold: Hold): Promise<Changes> {
  const later = await scope.db
    .selectFrom('import_holds')
    .selectAll()
    .where('table_name', '=', hold.table_name)
    .where('record_id', '=', hold.record_id)
    .where('import_id', '>', hold.import_id)
    .orderBy('import_id')
    .execute();
  let left = Object.entries(changesOf(hold));
  for (const heir of later) {
    const own = changesOf(heir);
    const taken = left.filter(([field]) => heir.row_key === hold.row_key || field in own);
    for (const [field, [before, after]] of taken) own[field] = [before, own[field]?.[1] ?? after];
    if (taken.length > 0) await saveHold(scope, heir, own);
    left = left.filter((change) => !taken.includes(change));
  }
  return Object.fromEntries(left);
}

async function restoreTimes(scope: SignedInScope, id: number, changes: Changes): Promise<void> {
  const owner = (await findRecord(scope, 'activities', id))?.user_id;
  if (!owner) return;
  assertMay(scope, 'activities.update', 'desfazer o que esta importação corrigiu');
  if (owner !== scope.actor.id) assertMay(scope, 'activities.all', 'alterar horas de outras pessoas');
  const lock = await lockHoursOf(scope, owner);
  const before = await findRecord(scope, 'activities', id);
  if (!before) return;
  const { started_at, ended_at } = side(changes, 1);
  if (before.started_at !== started_at || before.ended_at !== ended_at) {
    const when = formatWallTime(toWallTime(before.started_at, scope.zone), 'minutes');
    throw conflict(
      `Não é possível desfazer: a atividade "${before.description}", de ${when}, teve alterações depois da importação.`,
      'IMPORT_IN_USE',
    );
  }
  await retimeActivities(scope, lock, [
    { before, after: side(changes, 0) as Record<'started_at' | 'ended_at' | 'placed', number> },
  ]);
}

/** The start date stays while any of the history that it keeps out of the bank does, and once a month is closed. */
async function restoreBankStart(scope: SignedInScope, hold: Hold, changes: Changes): Promise<void> {
  const employment = await findRecord(scope, 'employments', hold.record_id);
  const [before, after] = (changes.bank_starts_on ?? []) as [string | null, string];
  if (employment?.bank_starts_on !== after) return;
  const { id, user_id } = employment;
  await lockHoursOf(scope, user_id);
  const remaining = await scope.db
    .selectFrom('activities')
    .select(['import_id', 'started_at'])
    .where('user_id', '=', user_id)
    .where('import_id', 'is not', null)
    .$narrowType<{ import_id: number }>()
    .execute();
  const [from, until] = [before, after].map((day) => (day ? dayInterval(day, scope.zone).start : 0));
  const heir = remaining.find(({ started_at }) => started_at >= (from ?? 0) && started_at < (until ?? 0));
  if (heir) return saveHold(scope, { ...hold, import_id: heir.import_id }, changes);
  if ((await loadFrozen(scope, [user_id])).closedThrough(user_id)) return;
  await updateRecord({ ...scope, unaudited: true }, 'employments', id, { bank_starts_on: before });
  await recomputeOpenDays(scope, { userId: user_id, to: after, whole: true });
}

/** What someone has changed since stays as they left it. */
async function unfill(
  scope: SignedInScope,
  table: 'clients' | 'addresses' | 'contacts',
  id: number,
  changes: Changes,
): Promise<void> {
  const record: Record<string, unknown> | undefined = await findRecord(scope, table, id);
  const intact = Object.entries(changes).filter(([field, [, after]]) => record?.[field] === after);
  if (intact.length === 0) return;
  assertMay(
    scope,
    table === 'contacts' ? 'contacts.update' : 'clients.update',
    'desfazer o que esta importação completou',
  );
  await updateRecord({ ...scope, unaudited: true }, table, id, side(Object.fromEntries(intact), 0));
}

export async function revertChanges(scope: SignedInScope, importId: number): Promise<void> {
  const holds = await scope.db
    .selectFrom('import_holds')
    .selectAll()
    .where('import_id', '=', importId)
    .where('changes', 'is not', null)
    .execute();
  await eachInTurns(holds, async (hold) => {
    const changes = await bequeath(scope, hold);
    if (Object.keys(changes).length === 0) return;
    if (hold.table_name === 'activities') await restoreTimes(scope, hold.record_id, changes);
    else if (hold.table_name === 'employments') await restoreBankStart(scope, hold, changes);
    else if (
      hold.table_name === 'clients' ||
      hold.table_name === 'addresses' ||
      hold.table_name === 'contacts'
    )
      await unfill(scope, hold.table_name, hold.record_id, changes);
  });
}

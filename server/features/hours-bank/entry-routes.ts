import { bankEntries, type BankEntry } from '@shared/api/hours-bank';
import { presentReference, presentStamps, REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, lockRecord, updateRecord, type Row } from '../../core/records';
import { found, invalid } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';
import { route } from '../../http/route';
import { assertHoursAccess } from '../activities/access';
import { lockHoursOf } from '../activities/changes';
import { assertOpenFrom, loadLocks } from '../month-closings/lock';
import { isVisibleUser } from '../work-calendar/people';

const selectEntries = (db: Db) =>
  db
    .selectFrom('bank_entries as entries')
    .innerJoin('users', 'users.id', 'entries.user_id')
    .leftJoin('users as authors', 'authors.id', 'entries.author_id')
    .selectAll('entries')
    .select(['users.name as user_name', 'authors.name as author_name']);

async function presentEntries(scope: Scope, rows: RowOf<typeof selectEntries>[]): Promise<BankEntry[]> {
  const { isLocked } = await loadLocks(
    scope,
    rows.map((row) => row.user_id),
  );
  return rows.map((row) => ({
    id: row.id,
    user_id: row.user_id,
    user: { id: row.user_id, name: row.user_name },
    day: row.day,
    kind: row.kind,
    seconds: row.seconds,
    reason: row.reason,
    author_id: row.author_id,
    author: presentReference(row.author_id, row.author_name),
    locked: isLocked(row.user_id, row.day),
    ...presentStamps(row, scope.zone),
  }));
}

async function assertChangeable(scope: SignedInScope, { user_id, day }: Row<'bank_entries'>): Promise<void> {
  assertHoursAccess(scope, user_id);
  await lockHoursOf(scope, user_id);
  await assertOpenFrom(scope, user_id, day);
}

async function accept(scope: SignedInScope, entry: Row<'bank_entries'>): Promise<BankEntry> {
  await assertChangeable(scope, entry);
  if (entry.kind === 'payout' && entry.seconds > 0)
    throw invalid('seconds', 'Um pagamento tira horas do saldo: use um valor negativo');
  return found(
    (
      await presentEntries(scope, await selectEntries(scope.db).where('entries.id', '=', entry.id).execute())
    )[0],
  );
}

export const routes = [
  route(bankEntries.list, (context) => {
    const { db, query } = context;
    const inPeriod = selectEntries(db)
      .where(isVisibleUser(context, 'entries.user_id'))
      .where('entries.day', '>=', query.start_date?.slice(0, 10) ?? '0')
      .where('entries.day', '<=', query.end_date?.slice(0, 10) ?? '9');
    const rows = refine(inPeriod, query, {
      search: ['entries.reason', 'users.name'],
      filters: { 'entries.user_id': query.user_id },
      sorts: { day: 'entries.day', id: 'entries.id' },
      defaultSort: { key: 'day', direction: 'desc' },
    });
    return paginate(rows, query, (page) => presentEntries(context, page));
  }),

  route(bankEntries.create, async (context) =>
    accept(
      context,
      await insertRecord(context, 'bank_entries', { ...context.body, author_id: context.actor.id }),
    ),
  ),

  route(bankEntries.update, async (context) => {
    await assertChangeable(context, await lockRecord(context, 'bank_entries', context.params.id));
    return accept(context, await updateRecord(context, 'bank_entries', context.params.id, context.body));
  }),

  route(bankEntries.remove, async (context) => {
    await assertChangeable(context, await deleteRecord(context, 'bank_entries', context.params.id));
    return REMOVED;
  }),
];

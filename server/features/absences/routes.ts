import { absences, type Absence } from '@shared/api/absences';
import { presentStamps, REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, lockRecord, updateRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';
import { route } from '../../http/route';
import { assertHoursAccess } from '../activities/access';
import { loadLocks } from '../month-closings/lock';
import { isVisibleUser } from '../work-calendar/people';
import { assertRange } from '../work-calendar/worked-days';
import { applyAbsence, assertFits } from './changes';

const MAX_YEARS = 2;

const selectAbsences = (db: Db) =>
  db
    .selectFrom('absences')
    .innerJoin('users', 'users.id', 'absences.user_id')
    .selectAll('absences')
    .select('users.name');

async function presentAbsences(scope: Scope, rows: RowOf<typeof selectAbsences>[]): Promise<Absence[]> {
  const { isLocked } = await loadLocks(
    scope,
    rows.map((row) => row.user_id),
  );
  return rows.map((row) => ({
    id: row.id,
    user_id: row.user_id,
    user: { id: row.user_id, name: row.name },
    kind: row.kind,
    starts_on: row.starts_on,
    ends_on: row.ends_on,
    seconds: row.seconds,
    notes: row.notes,
    locked: isLocked(row.user_id, row.starts_on),
    ...presentStamps(row, scope.zone),
  }));
}

async function readAbsence(scope: SignedInScope, id: number): Promise<Absence> {
  const absence = found(
    (await presentAbsences(scope, await selectAbsences(scope.db).where('absences.id', '=', id).execute()))[0],
  );
  assertHoursAccess(scope, absence.user_id);
  return absence;
}

async function accept(scope: SignedInScope, absence: Row<'absences'>): Promise<Absence> {
  await applyAbsence(scope, absence);
  await assertFits(scope, absence);
  return readAbsence(scope, absence.id);
}

export const routes = [
  route(absences.list, (context) => {
    const { db, query } = context;
    const touching = selectAbsences(db)
      .where(isVisibleUser(context, 'absences.user_id'))
      .where('ends_on', '>=', query.start_date?.slice(0, 10) ?? '0')
      .where('starts_on', '<=', query.end_date?.slice(0, 10) ?? '9');
    const rows = refine(touching, query, {
      search: ['users.name', 'absences.notes'],
      filters: { 'absences.user_id': query.user_id, 'absences.kind': query.kind },
      sorts: {
        starts_on: 'absences.starts_on',
        user: { text: 'users.name' },
        kind: 'absences.kind',
        id: 'absences.id',
      },
      defaultSort: { key: 'starts_on', direction: 'desc' },
    });
    return paginate(rows, query, (page) => presentAbsences(context, page));
  }),

  route(absences.show, (context) => readAbsence(context, context.params.id)),

  route(absences.create, async (context) => {
    const { body } = context;
    assertRange('ends_on', { from: body.starts_on, to: body.ends_on }, MAX_YEARS);
    return accept(context, await insertRecord(context, 'absences', body));
  }),

  route(absences.update, async (context) => {
    const before = await lockRecord(context, 'absences', context.params.id);
    assertHoursAccess(context, before.user_id);
    const { starts_on: from = before.starts_on, ends_on: to = before.ends_on } = context.body;
    assertRange('ends_on', { from, to }, MAX_YEARS);
    const after = await updateRecord(context, 'absences', before.id, context.body);
    await applyAbsence(context, before);
    return accept(context, after);
  }),

  route(absences.remove, async (context) => {
    const absence = await deleteRecord(context, 'absences', context.params.id);
    assertHoursAccess(context, absence.user_id);
    await applyAbsence(context, absence);
    return REMOVED;
  }),
];

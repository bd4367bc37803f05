import { absences, type Absence } from '@shared/api/work/absences';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { present, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';
import { assertHoursAccess } from '../activities/access';
import { loadFrozenOf } from '../ledger/frozen';
import { isVisibleUser } from '../calendar/people';

const selectAbsences = (db: Db) =>
  db
    .selectFrom('absences')
    .innerJoin('users', 'users.id', 'absences.user_id')
    .selectAll('absences')
    .select('users.name');

async function presentAbsences(scope: Scope, rows: RowOf<typeof selectAbsences>[]): Promise<Absence[]> {
  const { isFrozen } = await loadFrozenOf(scope, rows);
  return rows.map((row) =>
    present(absences.create.response, row, {
      user: { id: row.user_id, name: row.name },
      locked: isFrozen(row.user_id, row.starts_on),
      ...presentStamps(row, scope.zone),
    }),
  );
}

export async function readAbsence(scope: SignedInScope, id: number): Promise<Absence> {
  const rows = await selectAbsences(scope.db).where('absences.id', '=', id).execute();
  const absence = found((await presentAbsences(scope, rows))[0]);
  assertHoursAccess(scope, absence.user_id);
  return absence;
}

export function listAbsences(
  scope: SignedInScope,
  query: Query<typeof absences.list>,
): Promise<Page<Absence>> {
  const { db } = scope;
  const touching = selectAbsences(db)
    .where(isVisibleUser(scope, 'absences.user_id'))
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
  return paginate(rows, query, (page) => presentAbsences(scope, page));
}

// Many activities of one person at once, with no audit entry for each: the caller writes one for them all.
import type { Insertable } from 'kysely';
import { idsOf } from '@shared/domain/rows';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { insertRows } from '../../db/bulk';
import { isAmong } from '../../db/lists';
import type { Tables } from '../../db/tables';
import { assertNotInvoiced } from './invoiced';
import type { HoursLock } from './locks';
import { reslice } from './slices';

type Finished = Omit<Insertable<Tables['activities']>, 'user_id'> & { ended_at: number };

export async function insertActivities(scope: Scope, lock: HoursLock, rows: Finished[]): Promise<void> {
  await insertRows(
    scope.db,
    'activities',
    rows.map((row) => ({ ...row, user_id: lock.userId })),
  );
  await reslice(scope, lock, rows);
}

type Times = Pick<Row<'activities'>, 'started_at' | 'ended_at'>;

export async function retimeActivities(
  scope: Scope,
  lock: HoursLock,
  moves: { before: Times & { id: number }; after: Times & { placed: number } }[],
): Promise<void> {
  await assertNotInvoiced(
    scope,
    moves.map(({ before }) => before.id),
  );
  for (const { before, after } of moves) {
    await scope.db
      .updateTable('activities')
      .set({ ...after, updated_at: scope.now })
      .where('id', '=', before.id)
      .execute();
  }
  await reslice(
    scope,
    lock,
    moves.flatMap(({ before, after }) => [before, after]),
  );
}

export async function deleteActivities(
  scope: Scope,
  lock: HoursLock,
  rows: Pick<Row<'activities'>, 'id' | 'started_at' | 'ended_at'>[],
): Promise<void> {
  await assertNotInvoiced(scope, idsOf(rows));
  await scope.db
    .deleteFrom('activities')
    .where(isAmong('id', idsOf(rows)))
    .execute();
  await reslice(scope, lock, rows);
}

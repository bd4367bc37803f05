import type { Absence } from '@shared/api/work/absences';
import { addDays, daysOf, formatDay, type Day } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { sumOf } from '@shared/domain/rows';
import type { Row } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import { lockHoursOf } from '../ledger/locks';
import { recomputeOpenDays } from '../ledger/recompute';
import { assertOpenFrom } from '../ledger/frozen';
import { loadWorkDays } from '../calendar/queries';
import { readAbsence } from './queries';

type AbsenceRow = Row<'absences'>;

/** With the person's others, a stored absence must not take more of any day than the day expects. */
async function assertFits(
  scope: Scope,
  { user_id, starts_on: from, ends_on: to, seconds }: AbsenceRow,
): Promise<void> {
  const all = await scope.db
    .selectFrom('absences')
    .selectAll()
    .where('user_id', '=', user_id)
    .where('ends_on', '>=', from)
    .where('starts_on', '<=', to)
    .execute();
  const workDays = (await loadWorkDays(scope, user_id, daysOf({ from, to }))).filter(
    ({ scheduled }) => scheduled > 0,
  );
  if (workDays.length === 0) throw invalid('starts_on', 'Não há dia de trabalho neste período');
  for (const { day, scheduled } of workDays) {
    const onDay = all.filter(({ starts_on, ends_on }) => starts_on <= day && day <= ends_on);
    if (sumOf(onDay, (absence) => absence.seconds ?? scheduled) <= scheduled) continue;
    const limit = `a jornada de ${formatDuration(scheduled, 'minutes')} em ${formatDay(day)}`;
    throw invalid(
      seconds ? 'seconds' : 'starts_on',
      onDay.length > 1 ? `Somada a outra ausência, passa d${limit}` : `A ausência passa d${limit}`,
    );
  }
}

/** Recomputes the days that it covers, which must be open. */
export async function applyAbsence(scope: Scope, { user_id, starts_on, ends_on }: AbsenceRow): Promise<void> {
  await assertOpenFrom(scope, await lockHoursOf(scope, user_id), starts_on);
  await recomputeOpenDays(scope, { userId: user_id, from: starts_on, to: ends_on });
}

export async function acceptAbsence(scope: SignedInScope, absence: AbsenceRow): Promise<Absence> {
  await applyAbsence(scope, absence);
  await assertFits(scope, absence);
  return readAbsence(scope, absence.id);
}

/** The first day that a change alters, if any. The days before it may be in a closed month. */
function firstChangedDay(before: AbsenceRow, after: AbsenceRow): Day | undefined {
  const earlier = (field: 'starts_on' | 'ends_on'): Day =>
    before[field] < after[field] ? before[field] : after[field];
  const altersEveryDay = before.kind !== after.kind || before.seconds !== after.seconds;
  if (altersEveryDay || before.starts_on !== after.starts_on) return earlier('starts_on');
  return before.ends_on === after.ends_on ? undefined : addDays(earlier('ends_on'), 1);
}

export async function acceptChange(
  scope: SignedInScope,
  before: AbsenceRow,
  after: AbsenceRow,
): Promise<Absence> {
  if (before.user_id !== after.user_id) {
    await applyAbsence(scope, before);
    return acceptAbsence(scope, after);
  }
  const starts_on = firstChangedDay(before, after);
  if (!starts_on) return readAbsence(scope, after.id);
  const ends_on = before.ends_on > after.ends_on ? before.ends_on : after.ends_on;
  await applyAbsence(scope, { ...after, starts_on, ends_on });
  await assertFits(scope, after);
  return readAbsence(scope, after.id);
}

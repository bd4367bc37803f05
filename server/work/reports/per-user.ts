import type { ExportFormat, Query, Reply } from '@shared/api/core/endpoint';
import { loggedPercentage, type hoursReports } from '@shared/api/work/hours-reports';
import { daysOf, weekday } from '@shared/domain/calendar';
import { idsOf, sumOf } from '@shared/domain/rows';
import { dayOf, HOUR, periodEnd, toInstant } from '@shared/domain/time';
import { companyDay, scheduledSeconds } from '@shared/domain/work-policy';
import type { SignedInScope } from '../../core/scope';
import { sheetFile } from '../../platform/exports/sheet-file';
import type { ExportFile } from '../../http/route';
import { visiblePeople } from '../calendar/people';
import { loadCalendar, loadCompanyRules } from '../calendar/queries';
import { loadFrozen } from '../ledger/frozen';
import { assertRange, isAccountable, loadWorkedDays } from '../ledger/worked-days';
import { consolidate } from './consolidated';
import { periodColumns } from './labels';

type Request = Query<typeof hoursReports.perUser>;

const MAX_YEARS = 10;

export async function perUser(
  scope: SignedInScope,
  request: Request,
): Promise<Reply<typeof hoursReports.perUser>> {
  const { zone } = scope;
  const { timestamp_start, timestamp_finish: timestamp_end, user_ids, team_ids, billable } = request;
  const range = {
    from: dayOf(toInstant(timestamp_start, zone), zone),
    to: dayOf(periodEnd(timestamp_end, zone) - 1, zone),
  };
  assertRange('timestamp_finish', range, MAX_YEARS);

  const company = await loadCompanyRules(scope);
  const people = await visiblePeople(scope, { userIds: user_ids, teamIds: team_ids });
  const calendar = await loadCalendar(scope, people, range);
  const { isFrozen } = await loadFrozen(scope, idsOf(people));
  // Once a month is closed for someone in the report, its days are counted as they stood then.
  const days = daysOf(range).map((day) => {
    const closedFor = people.find(({ id }) => isFrozen(id, day) && calendar(id, day).closed);
    return closedFor ? calendar(closedFor.id, day) : companyDay(day, company);
  });
  const businessDays = days.filter(({ kind }) => kind === 'business');
  const workedDays = await loadWorkedDays(scope, people, range, calendar);
  const logged = await consolidate(scope, { group: 'user', timestamp_start, timestamp_end, billable });
  const figuresOf = new Map(logged.map(({ filter, result }) => [filter.id, result[0]]));

  return {
    total_days: days.length,
    business_days: businessDays.length,
    business_hours:
      sumOf(businessDays, ({ day, policy }) => scheduledSeconds(policy, weekday(day)) ?? 0) / HOUR,
    data: people.flatMap((person) => {
      const { id, name } = person;
      const own = workedDays(id);
      if (!user_ids?.includes(id) && !isAccountable(person, own)) return [];
      return {
        user_id: id,
        user: { id, name },
        time_total: (figuresOf.get(id)?.time_spent ?? 0) / 1000,
        time_billable: (figuresOf.get(id)?.time_billable ?? 0) / 1000,
        expected: sumOf(own, (day) => day.expected),
      };
    }),
  };
}

export async function perUserFile(
  scope: SignedInScope,
  request: Request,
  format: ExportFormat,
): Promise<ExportFile> {
  const { data, business_hours } = await perUser(scope, request);
  return sheetFile<(typeof data)[number]>(format, {
    title: 'Horas por Usuário',
    columns: [
      { header: 'Usuário', width: 32, value: (row) => row.user.name },
      { header: 'Horas Previstas', kind: 'duration', total: true, value: (row) => row.expected },
      { header: 'Horas Lançadas', kind: 'duration', total: true, value: (row) => row.time_total },
      { header: '% Lançado', kind: 'integer', value: (row) => loggedPercentage(row, business_hours) },
      { header: 'Horas Faturáveis', kind: 'duration', total: true, value: (row) => row.time_billable },
      ...periodColumns({ ...request, timestamp_end: request.timestamp_finish }, scope.zone),
    ],
    batches: [data],
  });
}

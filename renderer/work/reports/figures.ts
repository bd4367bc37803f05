import type { GroupRow } from '@renderer/ui/report/grouped-report';
import type { ConsolidatedRow } from '@shared/api/work/hours-reports';
import type { DayRange } from '@shared/domain/calendar';

export const hoursPeriod = ({ from, to }: DayRange): { timestamp_start: string; timestamp_end: string } => ({
  timestamp_start: `${from} 00:00:00`,
  timestamp_end: `${to} 23:59:59`,
});

export function perUserPeriod(range: DayRange): { timestamp_start: string; timestamp_finish: string } {
  const { timestamp_start, timestamp_end } = hoursPeriod(range);
  return { timestamp_start, timestamp_finish: timestamp_end };
}

export const toGroupRow = ({ filter, result: [figures] }: ConsolidatedRow): GroupRow => ({
  groupId: filter.id,
  name: filter.name,
  count: figures?.activities_count ?? 0,
  value: (figures?.time_spent ?? 0) / 1000,
  part: (figures?.time_billable ?? 0) / 1000,
});

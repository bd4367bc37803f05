import type { Screen } from '@renderer/routing/screen';
import { useOffers } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { useRemembered } from '@renderer/stores/remembered';
import type { MeasureName } from '@renderer/ui/charts/measures';
import { ExportButton } from '@renderer/ui/files/export-button';
import type { PickerProps } from '@renderer/ui/inputs/picker';
import { listLink } from '@renderer/ui/list/list-link';
import { GroupedReport, type GroupFigures, type GroupRow } from '@renderer/ui/report/grouped-report';
import { useReport } from '@renderer/ui/report/use-report';
import { BASELINE } from '@shared/api/core/additions';
import type { Reply } from '@shared/api/core/endpoint';
import type { expenses } from '@shared/api/work/expenses';
import { HOURS_GROUPS, type HoursGroup, type hoursReports } from '@shared/api/work/hours-reports';
import type { DayRange } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { ProjectPicker } from '../projects/picker';
import { TeamPicker } from '../../people/teams/picker';
import { UserPicker } from '../../people/users/picker';
import { hoursPeriod } from './figures';

type ReportEndpoint = typeof hoursReports.consolidated | typeof expenses.report;

interface Props<E extends ReportEndpoint> {
  /** Under which the chosen grouping is remembered. */
  name: string;
  endpoint: E;
  toRow: (row: Reply<E>[number]) => GroupRow;
  /** The list that a row opens. */
  list: Screen;
  measure: MeasureName;
  headers: { [Figure in keyof GroupFigures]: string };
  typePicker: (filter: PickerProps) => ReactNode;
  /** Only hours have this filter. */
  billablePicker?: (filter: PickerProps) => ReactNode;
  seesOthers: boolean;
  firstRange?: DayRange;
}

/** Hours or expenses by client, project, type, team or user. */
export function ConsolidatedReport<E extends ReportEndpoint>(props: Props<E>): ReactNode {
  const { name, toRow, list, measure, headers, typePicker, seesOthers, firstRange } = props;
  const endpoint: ReportEndpoint = props.endpoint;
  const report = useReport<Record<`${HoursGroup}_id` | 'billable', number>>(firstRange);
  const [group, setGroup] = useRemembered<HoursGroup>(`${name}:group`, 'client');
  const listsUnlinked = useOffers(BASELINE);
  const { range, filters } = report;
  const body = range && { group, ...filters, ...hoursPeriod(range) };
  const query = useQuery(endpoint, body && { body }, { keepPrevious: true });
  // A person in two teams is in both rows, so the total comes from the users' rows.
  const byUser = useQuery(endpoint, body && { body: { ...body, group: 'user' } });

  function linkTo({ groupId }: GroupRow): string | undefined {
    if (groupId === null && !listsUnlinked) return undefined;
    const narrowed = groupId === null ? { without: group } : { [`${group}_id`]: groupId };
    return listLink(list, { ...filters, ...narrowed }, range);
  }

  return (
    <GroupedReport
      report={report}
      query={{
        ...query,
        error: query.error ?? byUser.error,
        reload: () => [query, byUser].forEach(({ reload }) => reload()),
      }}
      groups={HOURS_GROUPS}
      group={group}
      onGroup={setGroup}
      measure={measure}
      headers={headers}
      rows={query.data?.map(toRow) ?? []}
      disjointRows={byUser.data?.map(toRow)}
      linkTo={linkTo}
      exportButton={body && <ExportButton endpoint={endpoint} query={{}} body={body} />}
    >
      <ClientPicker
        {...report.filter('client_id')}
        onChange={(id: number | null) => report.setFilters({ client_id: id, project_id: null })}
      />
      <ProjectPicker clientId={filters.client_id} {...report.filter('project_id')} />
      {typePicker(report.filter('type_id'))}
      {seesOthers && <UserPicker {...report.filter('user_id')} />}
      {seesOthers && <TeamPicker {...report.filter('team_id')} />}
      {props.billablePicker?.(report.filter('billable'))}
    </GroupedReport>
  );
}

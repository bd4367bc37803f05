import { useHasAdditions } from '@renderer/stores/app-state';
import { useQuery } from '@renderer/stores/queries';
import { useRemembered } from '@renderer/stores/remembered';
import { ExportButton } from '@renderer/ui/files/export-button';
import { listLink } from '@renderer/ui/list/list-link';
import { GroupedReport, type GroupRow } from '@renderer/ui/report/grouped-report';
import { useReport } from '@renderer/ui/report/use-report';
import { HOURS_GROUPS, hoursReports, type HoursGroup } from '@shared/api/hours-reports';
import type { ReactNode } from 'react';
import { activityScreens } from '../activities/screens';
import { useSeesOthers } from '../activities/sees-others';
import { ActivityTypePicker } from '../activity-types/picker';
import { ClientPicker } from '../clients/picker';
import { ProjectPicker } from '../projects/picker';
import { TeamPicker } from '../teams/picker';
import { UserPicker } from '../users/picker';
import { hoursPeriod, toGroupRow } from './figures';

export default function ConsolidatedHours(): ReactNode {
  const report = useReport<Record<`${HoursGroup}_id`, number>>();
  const [group, setGroup] = useRemembered<HoursGroup>('hours-report:group', 'client');
  const [seesOthers, hasAdditions] = [useSeesOthers(), useHasAdditions()];
  const { range, filters } = report;
  const body = range && { group, ...filters, ...hoursPeriod(range) };
  const query = useQuery(hoursReports.consolidated, body && { body }, { keepPrevious: true });
  // A person in two teams is in both rows, so the total comes from the users' rows.
  const byUser = useQuery(hoursReports.consolidated, body && { body: { ...body, group: 'user' } });

  function linkTo({ groupId }: GroupRow): string | undefined {
    if (groupId === null && !hasAdditions) return undefined;
    const narrowed = groupId === null ? { without: group } : { [`${group}_id`]: groupId };
    return listLink(activityScreens.list, { ...filters, ...narrowed }, range);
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
      measure="duration"
      headers={{ count: 'Atividades', value: 'Total Horas' }}
      rows={query.data?.map(toGroupRow) ?? []}
      disjointRows={byUser.data?.map(toGroupRow)}
      linkTo={linkTo}
      exportButton={body && <ExportButton endpoint={hoursReports.consolidated} query={{}} body={body} />}
    >
      <ClientPicker
        {...report.filter('client_id')}
        onChange={(id: number | null) => report.setFilters({ client_id: id, project_id: null })}
      />
      <ProjectPicker clientId={filters.client_id} {...report.filter('project_id')} />
      <ActivityTypePicker {...report.filter('type_id')} />
      {seesOthers && <UserPicker {...report.filter('user_id')} />}
      {seesOthers && <TeamPicker {...report.filter('team_id')} />}
    </GroupedReport>
  );
}

import { useHasAdditions } from '@renderer/stores/app-state';
import { today } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { useRemembered } from '@renderer/stores/remembered';
import { ExportButton } from '@renderer/ui/files/export-button';
import { listLink } from '@renderer/ui/list/list-link';
import { monthAround } from '@renderer/ui/list/periods';
import { GroupedReport, type GroupRow } from '@renderer/ui/report/grouped-report';
import { useReport } from '@renderer/ui/report/use-report';
import { expenses, type ExpenseReportRow } from '@shared/api/expenses';
import { HOURS_GROUPS, type HoursGroup } from '@shared/api/hours-reports';
import { toScaled } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { ClientPicker } from '../clients/picker';
import { ExpenseTypePicker } from '../expense-types/picker';
import { hoursPeriod } from '../hours-reports/figures';
import { ProjectPicker } from '../projects/picker';
import { TeamPicker } from '../teams/picker';
import { UserPicker } from '../users/picker';
import { expenseScreens } from './screens';
import { useSeesOthersExpenses } from './sees-others';

const toGroupRow = ({ filter, result: [sums] }: ExpenseReportRow): GroupRow => ({
  groupId: filter.id,
  name: filter.name,
  count: sums.expenses_count,
  value: toScaled(sums.amount, 2),
});

export default function ExpenseReport(): ReactNode {
  const report = useReport<Record<`${HoursGroup}_id`, number>>(monthAround(today()));
  const [group, setGroup] = useRemembered<HoursGroup>('expense-report:group', 'client');
  const [seesOthers, hasAdditions] = [useSeesOthersExpenses(), useHasAdditions()];
  const { range, filters } = report;
  const body = range && { group, ...filters, ...hoursPeriod(range) };
  const query = useQuery(expenses.report, body && { body }, { keepPrevious: true });
  // A person in two teams is in both rows, so the total comes from the users' rows.
  const byUser = useQuery(expenses.report, body && { body: { ...body, group: 'user' } });

  function linkTo({ groupId }: GroupRow): string | undefined {
    if (groupId === null && !hasAdditions) return undefined;
    const narrowed = groupId === null ? { without: group } : { [`${group}_id`]: groupId };
    return listLink(expenseScreens.list, { ...filters, ...narrowed }, range);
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
      measure="money"
      headers={{ count: 'Quantidade Despesas', value: 'Valor Total' }}
      rows={query.data?.map(toGroupRow) ?? []}
      disjointRows={byUser.data?.map(toGroupRow)}
      linkTo={linkTo}
      exportButton={body && <ExportButton endpoint={expenses.report} query={{}} body={body} />}
    >
      <ClientPicker
        {...report.filter('client_id')}
        onChange={(id: number | null) => report.setFilters({ client_id: id, project_id: null })}
      />
      <ProjectPicker clientId={filters.client_id} {...report.filter('project_id')} />
      <ExpenseTypePicker {...report.filter('type_id')} />
      {seesOthers && <UserPicker {...report.filter('user_id')} />}
      {seesOthers && <TeamPicker {...report.filter('team_id')} />}
    </GroupedReport>
  );
}

import { SegmentedControl } from '@mantine/core';
import { useUser } from '@renderer/stores/app-state';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { expenses } from '@shared/api/work/expenses';
import { formatReais } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { WithoutPicker } from '../activities/without-picker';
import { ClientPicker } from '../../catalog/clients/picker';
import { ExpenseTypePicker } from './types/picker';
import { ProjectPicker } from '../projects/picker';
import { TeamPicker } from '../../people/teams/picker';
import { UserPicker } from '../../people/users/picker';
import { EXPENSE_COLUMNS } from './columns';
import { expenseScreens } from './screens';
import { useSeesOthersExpenses } from './sees-others';

const WHOSE = [
  { value: 'mine', label: 'Minhas Despesas' },
  { value: 'all', label: 'Todas Despesas' },
];

export default function ExpenseList(): ReactNode {
  const me = useUser()?.id;
  const seesOthers = useSeesOthersExpenses();
  const list = useList(expenses.list, {
    sort: 'date:desc',
    table: 'expenses',
    filters: { user_id: me },
    firstRange: null,
    period: (bounds) => ({ timestamp_start: bounds?.start, timestamp_end: bounds?.end }),
  });
  const [client, user, team] = [list.filter('client_id'), list.filter('user_id'), list.filter('team_id')];
  const without = list.filter<string>('without');
  const totals = list.data?.totals;
  return (
    <ListPage
      list={list}
      screens={expenseScreens}
      columns={Object.values(EXPENSE_COLUMNS)}
      tone={(expense) => (expense.return_reason ? 'warning' : undefined)}
      totals={totals && { Reembolsável: formatReais(totals.refundable), Valor: formatReais(totals.amount) }}
      actions={
        seesOthers && (
          <SegmentedControl
            size="xs"
            aria-label="De quem"
            data={WHOSE}
            value={user.value === me ? 'mine' : 'all'}
            onChange={(whose) => list.setFilters({ user_id: whose === 'mine' ? me : null })}
          />
        )
      }
    >
      <ClientPicker
        {...client}
        onChange={(id: number | null) => list.setFilters({ client_id: id, project_id: null })}
      />
      <ProjectPicker clientId={client.value} {...list.filter('project_id')} />
      {seesOthers && <UserPicker {...user} />}
      <ExpenseTypePicker {...list.filter('type_id')} />
      {team.value && <TeamPicker {...team} />}
      {without.value && <WithoutPicker {...without} />}
    </ListPage>
  );
}

import { useCan } from '@renderer/stores/access';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { hourlyCosts, type HourlyCost } from '@shared/api/billing/costs';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { UserPicker } from '../../people/users/picker';
import { actionsColumn, AddButton } from '../../work/policies/editing';
import { useDialog } from '../parts';
import { CostDialog } from './dialog';
import { MissingCosts } from './missing';

const COLUMNS: Column<HourlyCost>[] = [
  { header: 'Pessoa', sort: 'user', cell: ({ user }) => user.name },
  {
    header: 'A partir de',
    sort: 'starts_on',
    kind: 'figures',
    width: 140,
    cell: (cost) => formatDay(cost.starts_on),
  },
  {
    header: 'Custo da hora',
    sort: 'hourly_cost',
    kind: 'number',
    width: 140,
    cell: (cost) => formatMoney(cost.hourly_cost),
  },
];

export default function CostList(): ReactNode {
  const list = useList(hourlyCosts.list, { sort: 'user:asc' });
  const mayChange = useCan(hourlyCosts.update);
  const [dialog, open] = useDialog();
  const edit = (initial: Partial<HourlyCost>): void =>
    open((close) => <CostDialog initial={initial} onClose={close} />);
  const actions = actionsColumn<HourlyCost>((cost) => ({
    name: `o custo de ${cost.user.name} desde ${formatDay(cost.starts_on)}`,
    edit: () => edit(cost),
    remove: (write) => write(hourlyCosts.remove, { params: { id: cost.id } }),
  }));
  return (
    <>
      <ListPage
        list={list}
        emptyHint="Com o custo da hora de cada pessoa, Receita e Margem mostra quanto sobra."
        screens={{}}
        columns={mayChange ? [...COLUMNS, actions] : COLUMNS}
        above={<MissingCosts open={open} />}
        actions={mayChange && <AddButton onClick={() => edit({})}>Novo custo</AddButton>}
      >
        <UserPicker label="Pessoa" {...list.filter('user_id')} />
      </ListPage>
      {dialog}
    </>
  );
}

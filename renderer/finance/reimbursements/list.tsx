import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { reimbursements, type Claimant } from '@shared/api/finance/reimbursements';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { reimbursementScreens } from './screens';

const COLUMNS: Column<Claimant>[] = [
  { header: 'Pessoa', sort: 'name', cell: ({ name }) => name },
  {
    header: 'Mais antiga',
    sort: 'oldest',
    kind: 'figures',
    width: 130,
    cell: ({ oldest }) => formatDay(oldest),
  },
  { header: 'Despesas', sort: 'count', kind: 'number', width: 110, cell: ({ count }) => count },
  {
    header: 'A reembolsar',
    sort: 'amount',
    kind: 'number',
    width: 150,
    cell: ({ amount }) => formatMoney(amount),
  },
];

export default function ClaimantList(): ReactNode {
  const list = useList(reimbursements.pending, { sort: 'name:asc' });
  return (
    <ListPage
      list={list}
      emptyHint="Quem lançar uma despesa reembolsável aparece aqui."
      columns={COLUMNS}
      screens={{ show: reimbursementScreens.review }}
    />
  );
}

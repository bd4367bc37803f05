import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { recurrences, type Recurrence } from '@shared/api/finance/recurrences';
import { formatDay } from '@shared/domain/calendar';
import { signOf, TRANSACTION_KINDS } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import { FREQUENCIES } from '@shared/domain/recurrence';
import type { ReactNode } from 'react';
import { recurrenceScreens } from './screens';

const COLUMNS: Column<Recurrence>[] = [
  {
    header: 'Descrição',
    sort: 'description',
    cell: (row) => row.description,
    detail: (row) =>
      [TRANSACTION_KINDS[row.kind], (row.client ?? row.provider)?.name].filter(Boolean).join(' · '),
  },
  { header: 'Categoria', width: '18%', cell: (row) => row.category?.name },
  { header: 'Frequência', width: 112, cell: (row) => FREQUENCIES[row.frequency] },
  {
    header: 'Desde',
    sort: 'starts_on',
    width: 112,
    kind: 'figures',
    cell: (row) => formatDay(row.starts_on),
  },
  {
    header: 'Até',
    width: 112,
    kind: 'figures',
    cell: (row) => (row.ends_on ? formatDay(row.ends_on) : 'Sem fim'),
  },
  {
    header: 'Valor',
    sort: 'amount',
    width: 150,
    kind: 'number',
    cell: (row) => formatMoney(signOf(row.kind) * row.amount),
  },
];

export default function RecurrenceList(): ReactNode {
  const list = useList(recurrences.list, { sort: 'description:asc' });
  return <ListPage list={list} columns={COLUMNS} screens={recurrenceScreens} />;
}

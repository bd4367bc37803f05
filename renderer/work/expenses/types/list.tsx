import { ActiveBadge } from '@renderer/ui/badges';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { expenseTypes, type ExpenseType } from '@shared/api/work/expense-types';
import type { ReactNode } from 'react';
import { fareOf } from './fare';
import { expenseTypeScreens } from './screens';

const COLUMNS: Column<ExpenseType>[] = [
  { header: 'Nome', sort: 'name', cell: (type) => type.name },
  { header: 'Tarifa', sort: 'kilometer_fare', width: 180, kind: 'figures', cell: fareOf },
  { header: 'Status', sort: 'active', width: 120, cell: (type) => <ActiveBadge active={type.active} /> },
];

export default function ExpenseTypeList(): ReactNode {
  const list = useList(expenseTypes.list, { sort: 'name:asc' });
  return (
    <ListPage list={list} columns={COLUMNS} screens={expenseTypeScreens}>
      <ActivePicker {...list.filter('active')} />
    </ListPage>
  );
}

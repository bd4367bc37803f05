import { useOffers } from '@renderer/stores/access';
import { ActiveBadge } from '@renderer/ui/badges';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { accounts, type Account } from '@shared/api/finance/accounts';
import { formatMoney } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import type { ReactNode } from 'react';
import { CompanyPicker } from '../../people/companies/picker';
import { accountScreens } from './screens';

const COLUMNS: Column<Account>[] = [
  { header: 'Nome', sort: 'name', cell: (account) => account.name },
  { header: 'Tipo', sort: 'type', width: '15%', cell: (account) => account.type.name },
  { header: 'Empresa', sort: 'company', cell: (account) => account.company.name },
  { header: 'Banco', sort: 'bank', width: '15%', cell: (account) => account.bank },
  {
    header: 'Status',
    sort: 'active',
    width: 100,
    cell: (account) => <ActiveBadge active={account.active} />,
  },
];

const BALANCE: Column<Account> = {
  header: 'Saldo atual',
  kind: 'number',
  width: 150,
  cell: ({ balance = 0 }) => formatMoney(balance),
};

export default function AccountList(): ReactNode {
  const list = useList(accounts.list, { sort: 'name:asc' });
  const columns = useOffers(accounts.show.response.entries.balance) ? [...COLUMNS, BALANCE] : COLUMNS;
  const total = sumOf(list.rows, ({ balance = 0 }) => balance);
  const hasTotal = columns.includes(BALANCE) && list.lastPage === 1;
  return (
    <ListPage
      list={list}
      columns={columns}
      screens={accountScreens}
      totals={hasTotal ? { [BALANCE.header]: formatMoney(total) } : undefined}
    >
      <CompanyPicker {...list.filter('company_id')} />
      <ActivePicker {...list.filter('active')} />
    </ListPage>
  );
}

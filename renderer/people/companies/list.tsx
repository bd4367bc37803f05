import { ActiveBadge } from '@renderer/ui/badges';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { companies, OWN_COMPANY_ID, type Company } from '@shared/api/people/companies';
import { formatCnpj } from '@shared/domain/cnpj';
import type { ReactNode } from 'react';
import { companyScreens } from './screens';

const COLUMNS: Column<Company>[] = [
  {
    header: 'Nome',
    sort: 'name',
    width: '38%',
    cell: ({ name }) => name,
    detail: ({ id }) => id === OWN_COMPANY_ID && 'Empresa principal',
  },
  { header: 'Título', sort: 'title', cell: ({ title }) => title },
  { header: 'CNPJ', sort: 'cnpj', width: 190, kind: 'figures', cell: ({ cnpj }) => cnpj && formatCnpj(cnpj) },
  { header: 'Situação', sort: 'active', width: 120, cell: ({ active }) => <ActiveBadge active={active} /> },
];

export default function CompanyList(): ReactNode {
  const list = useList(companies.list, { sort: 'name:asc' });
  return (
    <ListPage list={list} columns={COLUMNS} screens={companyScreens}>
      <ActivePicker label="Situação" {...list.filter('active')} />
    </ListPage>
  );
}

import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { providerTypes, type ProviderType } from '@shared/api/catalog/provider-types';
import type { ReactNode } from 'react';
import { providerTypeScreens } from './screens';

const COLUMNS: Column<ProviderType>[] = [
  { header: 'Código', sort: 'id', width: 110, kind: 'figures', cell: (type) => type.id },
  { header: 'Nome', sort: 'name', kind: 'main', cell: (type) => type.name },
];

export default function ProviderTypeList(): ReactNode {
  const list = useList(providerTypes.list, { sort: 'name:asc' });
  return <ListPage list={list} columns={COLUMNS} screens={providerTypeScreens} />;
}

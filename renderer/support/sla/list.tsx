import { yesOrNo } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { slaPolicies, type SlaPolicy } from '@shared/api/support/sla';
import type { ReactNode } from 'react';
import { slaPolicyScreens } from './screens';
import { describeCounting } from './terms';

const COLUMNS: Column<SlaPolicy>[] = [
  { header: 'Nome', sort: 'name', cell: ({ name }) => name },
  { header: 'Contagem', cell: describeCounting },
  { header: 'Padrão', width: 120, cell: ({ is_default }) => yesOrNo(is_default) },
];

export default function SlaPolicyList(): ReactNode {
  const list = useList(slaPolicies.list, { sort: 'name:asc' });
  return <ListPage list={list} columns={COLUMNS} screens={slaPolicyScreens} createLabel="Nova Política" />;
}

import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { leads, type Lead } from '@shared/api/sales/leads';
import type { ReactNode } from 'react';
import { leadScreens } from './screens';

const COLUMNS: Column<Lead>[] = [
  { header: 'ID', sort: 'id', width: 90, kind: 'figures', cell: (lead) => lead.id },
  { header: 'Status', sort: 'status', width: 170, cell: (lead) => <StatusBadge status={lead.status} /> },
  { header: 'Título', sort: 'title', kind: 'main', cell: (lead) => lead.title },
  {
    header: 'Criado em',
    sort: 'created_at',
    width: 160,
    kind: 'figures',
    cell: (lead) => formatMoment(lead.created_at),
  },
];

export default function LeadList(): ReactNode {
  const list = useList(leads.list, { sort: 'id:desc' });
  return (
    <ListPage list={list} columns={COLUMNS} screens={leadScreens}>
      <LookupPicker label="Status" endpoint={leads.statuses} {...list.filter('status_id')} />
    </ListPage>
  );
}

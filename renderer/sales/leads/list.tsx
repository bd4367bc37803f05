import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { leads, type Lead } from '@shared/api/sales/leads';
import type { ReactNode } from 'react';
import { useOffers } from '@renderer/stores/access';
import { PROSPECTS } from '@shared/api/sales/prospects';
import { leadScreens } from './screens';
import { StepDay } from '../prospects/step-day';

const COLUMNS: Column<Lead>[] = [
  { header: 'ID', sort: 'id', width: 90, kind: 'figures', cell: (lead) => lead.id },
  { header: 'Status', sort: 'status', width: 170, cell: (lead) => <StatusBadge status={lead.status} /> },
  {
    header: 'Título',
    sort: 'title',
    kind: 'main',
    cell: (lead) => lead.title,
    detail: (lead) => [lead.company_name, lead.contact_name].filter(Boolean).join(' · '),
  },
  {
    header: 'Criado em',
    sort: 'created_at',
    width: 160,
    kind: 'figures',
    cell: (lead) => formatMoment(lead.created_at),
  },
];

const NEXT_STEP: Column<Lead> = {
  header: 'Próximo passo',
  sort: 'next_step_on',
  width: 190,
  cell: ({ next_step_on }) => next_step_on && <StepDay day={next_step_on} />,
  detail: (lead) => lead.next_step,
};

export default function LeadList(): ReactNode {
  const list = useList(leads.list, { sort: 'id:desc' });
  const columns = useOffers(PROSPECTS) ? COLUMNS.toSpliced(-1, 0, NEXT_STEP) : COLUMNS;
  return (
    <ListPage list={list} columns={columns} screens={leadScreens}>
      <LookupPicker label="Status" endpoint={leads.statuses} {...list.filter('status_id')} />
    </ListPage>
  );
}

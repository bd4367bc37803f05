import { formatMoment } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { listLink } from '@renderer/ui/list/list-link';
import { Page } from '@renderer/ui/page';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { Empty, Pending } from '@renderer/ui/states';
import {
  AGE_BANDS,
  collecting,
  type AgeBand,
  type ByAge,
  type OverdueInvoice,
} from '@shared/api/billing/collecting';
import type { Reference } from '@shared/api/core/replies';
import { formatDay } from '@shared/domain/calendar';
import { counted } from '@shared/domain/counts';
import { formatMoney } from '@shared/domain/money';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from '../billing.module.css';
import { invoiceScreens } from '../screens';
import { formatAmount } from '../words';
import { AccountantButton } from './accountant';
import { RemindersNotice } from './reminders';

const BANDS = Object.keys(AGE_BANDS) as AgeBand[];

const BY_AGE: Column<ByAge & { client: Reference }>[] = [
  { header: 'Cliente', wraps: true, cell: ({ client }) => client.name },
  ...BANDS.map((band): Column<ByAge> => ({
    header: AGE_BANDS[band].name,
    kind: 'number',
    width: 112,
    cell: (row) => row[band] > 0 && formatAmount(row[band]),
  })),
];

const OVERDUE: Column<OverdueInvoice>[] = [
  { header: 'Nº', kind: 'figures', width: 60, cell: ({ number }) => number },
  { header: 'Cliente', kind: 'main', cell: ({ client }) => client.name },
  { header: 'Vencimento', kind: 'figures', width: 100, cell: ({ due_date }) => formatDay(due_date) },
  {
    header: 'Último lembrete',
    kind: 'figures',
    width: 136,
    cell: ({ reminded_at }) => formatMoment(reminded_at),
  },
  {
    header: 'Atraso',
    kind: 'number',
    width: 84,
    cell: ({ days_overdue }) => counted(days_overdue, 'dia', 'dias'),
  },
  { header: 'Em aberto', kind: 'number', width: 136, cell: ({ outstanding }) => formatMoney(outstanding) },
];

export default function Overdue(): ReactNode {
  const query = useQuery(collecting.aging, { query: {} });
  const aging = query.data;
  return (
    <Page actions={<AccountantButton />}>
      <RemindersNotice />
      {!aging && <Pending query={query} />}
      {aging?.clients.length === 0 && <Empty icon={IconCircleCheck} title="Nenhuma fatura a receber" />}
      {aging && aging.clients.length > 0 && (
        <div className={classes.sections}>
          <Section title="A receber, por tempo de atraso">
            <DataTable
              label="A receber"
              columns={BY_AGE}
              rows={aging.clients}
              linkTo={({ client }) =>
                listLink(invoiceScreens.list, { client_id: client.id, status: 'unpaid' }, null)
              }
              totals={{
                Cliente: 'Total (R$)',
                ...Object.fromEntries(
                  BANDS.map((band) => [AGE_BANDS[band].name, formatAmount(aging.totals[band])]),
                ),
              }}
            />
          </Section>
          <Section title="Faturas vencidas" count={aging.invoices.length}>
            {aging.invoices.length === 0 ? (
              <SectionNote>Nenhuma fatura vencida</SectionNote>
            ) : (
              <DataTable
                label="Faturas vencidas"
                columns={OVERDUE}
                rows={aging.invoices}
                show={invoiceScreens.show}
                totals={{ 'Em aberto': formatMoney(aging.totals.overdue) }}
              />
            )}
          </Section>
        </div>
      )}
    </Page>
  );
}

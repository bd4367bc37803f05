import { Stack, Text } from '@mantine/core';
import { useLooseQuery } from '@renderer/stores/queries';
import { Dialog } from '@renderer/ui/dialog';
import { Picker, type Option } from '@renderer/ui/inputs/picker';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Pager } from '@renderer/ui/list/pager';
import { SectionBox, SectionNote } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { drafts } from '@shared/api/billing/drafts';
import type { Balance, BilledHour } from '@shared/api/billing/figures';
import { invoices } from '@shared/api/billing/invoices';
import type { Reply } from '@shared/api/core/endpoint';
import { formatDay } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';
import { useState, type ReactNode } from 'react';
import { invoiceName } from '../words';
import { isInvoice, type Bill } from './bill';

const PER_PAGE = 50;
const EVERY_HOUR = 'all';

const workOf = ({ ticket, project }: BilledHour): string | undefined =>
  ticket ? `#${ticket.id} ${ticket.name}` : project?.name;

const COLUMNS: Column<BilledHour>[] = [
  { header: 'Dia', kind: 'figures', width: 104, cell: ({ day }) => formatDay(day) },
  { header: 'Pessoa', width: '20%', cell: ({ user }) => user.name },
  {
    header: 'Descrição',
    kind: 'main',
    cell: ({ description }) => description,
    detail: (hour) => [workOf(hour), hour.invoice && invoiceName(hour.invoice)].filter(Boolean).join(' · '),
  },
  { header: 'Trabalhado', kind: 'number', width: 92, cell: ({ seconds }) => formatExactly(seconds) },
  {
    header: 'Cobrado',
    kind: 'number',
    width: 112,
    cell: ({ billable, charged }) => (billable ? formatExactly(charged) : 'Não faturável'),
  },
];

function HoursTable({ bill, hoursKey }: { bill: Bill; hoursKey: string }): ReactNode {
  const [page, setPage] = useState(1);
  const paging = { page, perPage: PER_PAGE, key: hoursKey === EVERY_HOUR ? undefined : hoursKey };
  const query = useLooseQuery<Reply<typeof drafts.hours>>(
    isInvoice(bill) ? invoices.hours : drafts.hours,
    isInvoice(bill)
      ? { params: { id: bill.id }, query: paging }
      : { params: { clientId: bill.client_id }, query: { ...paging, month: bill.month } },
    { keepPrevious: true },
  );
  if (!query.data) return <Pending query={query} lines={3} />;
  const { data: rows, totals, total, lastPage } = query.data;
  if (rows.length === 0) return <SectionNote>Nenhuma hora lançada</SectionNote>;
  return (
    <>
      <DataTable
        label="Horas"
        columns={COLUMNS}
        rows={rows}
        totals={{ Trabalhado: formatExactly(totals.seconds), Cobrado: formatExactly(totals.charged) }}
      />
      <Pager total={total} page={page} lastPage={lastPage} setPage={setPage} />
    </>
  );
}

/** A cycle's list has all of its hours, of which only some are overage. */
function describeUse({ spent, quota, carried }: Balance): string {
  const left = carried > 0 ? ` e ${formatExactly(carried)} de saldo` : '';
  return `O ciclo gastou ${formatExactly(spent)}, para ${formatExactly(quota)} contratadas${left}.`;
}

interface HoursDialogProps {
  bill: Bill;
  /** The lines or cycles that the figure adds up. With none, it is every hour of the bill. */
  parts?: Option<string>[];
  title: string;
  onClose: () => void;
}

export function HoursDialog({ bill, parts = [], title, onClose }: HoursDialogProps): ReactNode {
  const [chosen, choose] = useState<string | null>(null);
  const options = [...new Map(parts.map((part) => [part.value, part])).values()];
  const hoursKey = chosen ?? options[0]?.value ?? EVERY_HOUR;
  const cycle = bill.balances.find(({ hours_key }) => hours_key === hoursKey);
  return (
    <Dialog title={`${title} · ${bill.client.name}`} width={860} onClose={onClose}>
      <Stack gap="sm">
        {options.length > 1 ? (
          <Picker<string>
            label={`O valor soma ${options.length} linhas. Ver as horas de`}
            description={options.find(({ value }) => value === hoursKey)?.detail}
            options={options}
            value={hoursKey}
            onChange={choose}
          />
        ) : (
          options[0] && <span>{[options[0].label, options[0].detail].filter(Boolean).join(' · ')}</span>
        )}
        {cycle && <Text c="dimmed">{describeUse(cycle)}</Text>}
        <SectionBox>
          <HoursTable key={hoursKey} bill={bill} hoursKey={hoursKey} />
        </SectionBox>
      </Stack>
    </Dialog>
  );
}

import { Group } from '@mantine/core';
import { today } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { ExportButton } from '@renderer/ui/files/export-button';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Pager } from '@renderer/ui/list/pager';
import { monthAround } from '@renderer/ui/list/periods';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { DateRange } from '@renderer/ui/report/date-range';
import { useReport } from '@renderer/ui/report/use-report';
import { Pending } from '@renderer/ui/states';
import { accountStatement, type Movement } from '@shared/api/finance/account-statement';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { useState, type ReactNode } from 'react';
import { transactionScreens } from '../transactions/screens';

const COLUMNS: Column<Movement>[] = [
  { header: 'Data', width: 112, kind: 'figures', cell: ({ date }) => formatDay(date) },
  {
    header: 'Descrição',
    kind: 'main',
    cell: ({ description }) => description,
    detail: ({ party, reconciled }) => [party, reconciled && 'Conciliado'].filter(Boolean).join(' · '),
  },
  { header: 'Valor', width: 140, kind: 'number', cell: ({ amount }) => formatMoney(amount) },
  { header: 'Saldo', width: 150, kind: 'number', cell: ({ balance }) => formatMoney(balance) },
];

export function AccountStatement({ id }: { id: number }): ReactNode {
  const { dates, setDates, range } = useReport(monthAround(today()));
  const [page, setPage] = useState(1);
  const params = { id };
  const query = useQuery(accountStatement, range && { params, query: { ...range, page } }, {
    keepPrevious: true,
  });
  const { data } = query;

  function changePeriod(next: typeof dates): void {
    setDates(next);
    setPage(1);
  }
  return (
    <Section
      title="Extrato"
      count={data?.total}
      actions={range && <ExportButton endpoint={accountStatement} params={params} query={range} />}
    >
      <Group justify="space-between" p="xs">
        <DateRange dates={dates} setDates={changePeriod} range={range} />
        {data && <span className="figures">Saldo anterior: {formatMoney(data.opening_balance)}</span>}
      </Group>
      {range && !data && <Pending query={query} lines={2} />}
      {data?.total === 0 && <SectionNote>Nenhuma baixa neste período</SectionNote>}
      {data && data.total > 0 && (
        <DataTable
          label="Extrato"
          columns={COLUMNS}
          rows={data.data}
          linkTo={({ transaction_id }) => transactionScreens.show.to({ id: transaction_id })}
          totals={{
            Valor: formatMoney(data.closing_balance - data.opening_balance),
            Saldo: formatMoney(data.closing_balance),
          }}
        />
      )}
      {data && data.lastPage > 1 && (
        <Pager total={data.total} page={page} lastPage={data.lastPage} setPage={setPage} />
      )}
    </Section>
  );
}

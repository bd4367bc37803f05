import { useQuery } from '@renderer/stores/queries';
import { ExportButton } from '@renderer/ui/files/export-button';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Page } from '@renderer/ui/page';
import { Empty, Notice, Pending } from '@renderer/ui/states';
import { margins, type RecurringRow } from '@shared/api/billing/margins';
import { CONTRACT_PERIODS } from '@shared/domain/contract-cycle';
import { formatMoney } from '@shared/domain/money';
import { IconRepeat } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { contractScreens } from '../../work/contracts/screens';

const priceOf = (cents: number | null): string => (cents === null ? 'Sem preços' : formatMoney(cents));

const COLUMNS: Column<RecurringRow>[] = [
  { header: 'Cliente', cell: ({ client }) => client.name },
  { header: 'Contrato', cell: ({ name }) => name },
  { header: 'Periodicidade', width: 116, cell: ({ period }) => CONTRACT_PERIODS[period] },
  { header: 'Valor do ciclo', kind: 'number', width: 132, cell: ({ fee }) => priceOf(fee) },
  { header: 'Por mês', kind: 'number', width: 140, cell: ({ monthly }) => priceOf(monthly) },
];

export default function RecurringRevenue(): ReactNode {
  const query = useQuery(margins.recurring, {});
  const { data: rows, monthly = 0 } = query.data ?? {};
  return (
    <Page actions={<ExportButton endpoint={margins.recurring} query={{}} />}>
      <Notice icon={IconRepeat}>
        Os contratos em vigor hoje, sem as horas excedentes. Os de ciclo único ficam de fora.
      </Notice>
      {!rows && <Pending query={query} />}
      {rows?.length === 0 && <Empty title="Nenhum contrato recorrente em vigor" />}
      {rows && rows.length > 0 && (
        <DataTable
          label="Receita recorrente"
          columns={COLUMNS}
          rows={rows}
          show={contractScreens.show}
          tone={({ fee }) => (fee === null ? 'warning' : undefined)}
          totals={{ 'Por mês': formatMoney(monthly) }}
        />
      )}
    </Page>
  );
}

import { useQuery } from '@renderer/stores/queries';
import { Chart } from '@renderer/ui/charts/chart';
import { ExportButton } from '@renderer/ui/files/export-button';
import type { Column } from '@renderer/ui/list/data-table';
import { ReportPage } from '@renderer/ui/report/report-page';
import { cashFlow, type CashMonth } from '@shared/api/finance/cash-flow';
import { formatMonth, monthRange } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { AccountPicker } from '../accounts/picker';
import {
  costOf,
  FLOW_COLUMNS,
  flowTotals,
  incomeOf,
  moneyColumn,
  transactionsLink,
  useMonthlyReport,
} from './flows';

const MONTH: Column<CashMonth> = { header: 'Mês', cell: ({ month }) => formatMonth(month) };
const TRANSFERS = moneyColumn<CashMonth>('Transferências', ({ transfers }) => transfers);
const BALANCE: Column<CashMonth> = {
  header: 'Saldo final',
  kind: 'number',
  width: 140,
  cell: ({ balance }) => formatMoney(balance),
};

export default function CashFlowMonths(): ReactNode {
  const { report, request } = useMonthlyReport(3, 3);
  const query = useQuery(cashFlow.months, request && { query: request }, { keepPrevious: true });
  const rows = query.data?.data ?? [];
  const hasTransfers = rows.some(({ transfers }) => transfers !== 0);
  return (
    <ReportPage<CashMonth>
      {...{ report, query, rows }}
      exportButton={request && <ExportButton endpoint={cashFlow.months} query={request} />}
      chart={
        <Chart
          label="Entradas por mês, com as previstas"
          measure="money"
          names={{ value: 'Entradas', target: 'Saídas' }}
          bars={rows.map((row) => ({
            name: formatMonth(row.month),
            value: incomeOf(row),
            target: costOf(row),
          }))}
        />
      }
      columns={[MONTH, ...FLOW_COLUMNS, ...(hasTransfers ? [TRANSFERS] : []), BALANCE]}
      totals={flowTotals(rows)}
      linkTo={({ month }) => {
        const { from, to } = monthRange(month);
        return transactionsLink(report.filters, {
          from,
          to: month === request?.to ? (request.until ?? to) : to,
        });
      }}
    >
      <AccountPicker {...report.filter('account_id')} />
    </ReportPage>
  );
}

import { useQuery } from '@renderer/stores/queries';
import { Chart } from '@renderer/ui/charts/chart';
import { ExportButton } from '@renderer/ui/files/export-button';
import { ReportPage } from '@renderer/ui/report/report-page';
import { cashFlow, type CategoryResult } from '@shared/api/finance/cash-flow';
import type { ReactNode } from 'react';
import { AccountPicker } from '../accounts/picker';
import { costOf, FLOW_COLUMNS, flowTotals, incomeOf, transactionsLink, useMonthlyReport } from './flows';

const nameOf = ({ category }: CategoryResult): string => category?.name ?? 'Sem categoria';

export default function ResultByCategory(): ReactNode {
  const { report, request } = useMonthlyReport(0, 0);
  const query = useQuery(cashFlow.categories, request && { query: request }, { keepPrevious: true });
  const rows = query.data?.data ?? [];
  const bars = rows.map((row) => ({ name: nameOf(row), value: incomeOf(row) - costOf(row) }));
  return (
    <ReportPage<CategoryResult>
      {...{ report, query, rows }}
      exportButton={request && <ExportButton endpoint={cashFlow.categories} query={request} />}
      chart={
        <Chart
          horizontal
          label="Resultado por categoria"
          measure="money"
          names={{ value: 'Resultado' }}
          bars={bars.toSorted((a, b) => b.value - a.value)}
        />
      }
      columns={[{ header: 'Categoria', cell: nameOf, detail: ({ group }) => group?.name }, ...FLOW_COLUMNS]}
      totals={flowTotals(rows)}
      linkTo={({ category }) =>
        transactionsLink(
          { ...report.filters, ...(category ? { category_id: category.id } : { without: 'category' }) },
          report.range,
        )
      }
    >
      <AccountPicker {...report.filter('account_id')} />
    </ReportPage>
  );
}

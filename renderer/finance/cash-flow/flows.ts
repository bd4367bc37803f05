// What the two reports share.
import { today } from '@renderer/stores/clock';
import type { Column } from '@renderer/ui/list/data-table';
import { listLink } from '@renderer/ui/list/list-link';
import { monthAround } from '@renderer/ui/list/periods';
import { inWholeMonths, useReport, type Report } from '@renderer/ui/report/use-report';
import type { CashMonth } from '@shared/api/finance/cash-flow';
import { monthOf, type Day, type DayRange, type Month } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import { transactionScreens } from '../transactions/screens';

type Flows = Pick<CashMonth, 'received' | 'paid' | 'to_receive' | 'to_pay'>;
type Filters = { account_id: number };

export const incomeOf = ({ received, to_receive }: Flows): number => received + to_receive;
export const costOf = ({ paid, to_pay }: Flows): number => paid + to_pay;

const FIGURES = Object.entries<(flows: Flows) => number>({
  Recebido: (flows) => flows.received,
  'A receber': (flows) => flows.to_receive,
  Pago: (flows) => flows.paid,
  'A pagar': (flows) => flows.to_pay,
  Resultado: (flows) => incomeOf(flows) - costOf(flows),
});

export const moneyColumn = <Row>(header: string, cents: (row: Row) => number): Column<Row> => ({
  header,
  kind: 'number',
  width: 132,
  cell: (row) => cents(row) !== 0 && formatMoney(cents(row)),
});

export const FLOW_COLUMNS = FIGURES.map(([header, cents]) => moneyColumn(header, cents));

export const flowTotals = (rows: Flows[]): Record<string, string> =>
  Object.fromEntries(FIGURES.map(([header, cents]) => [header, formatMoney(sumOf(rows, cents))]));

export const transactionsLink = (filters: object, range: DayRange | null): string =>
  listLink(transactionScreens.list, { ...filters, basis: 'cash' }, range);

type MonthsQuery = { from: Month; to: Month; until?: Day };

/** Only a link, such as the dashboard's, can end a period before its month does. */
export const monthsQuery = ({ from, to }: DayRange): MonthsQuery => ({
  from: monthOf(from),
  to: monthOf(to),
  until: to < monthAround(to).to ? to : undefined,
});

interface MonthlyReport {
  report: Report<Filters>;
  request: (Partial<Filters> & MonthsQuery) | null;
}

/** Opens on the months around today. */
export function useMonthlyReport(monthsBack: number, monthsAhead: number): MonthlyReport {
  const report = useReport<Filters>({
    from: monthAround(today(), -monthsBack).from,
    to: monthAround(today(), monthsAhead).to,
  });
  const { range, filters } = report;
  return {
    report: inWholeMonths(report),
    request: range && { ...filters, ...monthsQuery(range) },
  };
}

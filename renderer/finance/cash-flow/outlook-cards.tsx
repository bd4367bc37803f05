import { useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { Card, opening } from '@renderer/ui/charts/card';
import { Figure } from '@renderer/ui/charts/figure';
import { cashFlow } from '@shared/api/finance/cash-flow';
import { transactions } from '@shared/api/finance/transactions';
import { addDays, formatDay, monthOf } from '@shared/domain/calendar';
import { counted } from '@shared/domain/counts';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { transactionScreens } from '../transactions/screens';
import { monthsQuery } from './flows';
import { cashFlowScreens } from './screens';

const DAYS_AHEAD = 90;
const OVERDUE = { kind: 'receivable', status: 'overdue' } as const;

function OverdueCard(): ReactNode {
  const query = useQuery(transactions.list, { query: { ...OVERDUE, perPage: 1 } });
  return (
    <Card title="A receber em atraso" more={opening(transactionScreens.list, OVERDUE)} query={query}>
      {({ total, totals }) => (
        <Figure note={total ? counted(total, 'conta vencida', 'contas vencidas') : 'Nenhuma conta vencida'}>
          {formatMoney(totals.open_receivable)}
        </Figure>
      )}
    </Card>
  );
}

function CashCard(): ReactNode {
  const today = useToday();
  const range = { from: `${monthOf(today)}-01`, to: addDays(today, DAYS_AHEAD) };
  const query = useQuery(cashFlow.months, { query: monthsQuery(range) });
  return (
    <Card
      title={`Caixa em ${DAYS_AHEAD} dias`}
      more={opening(cashFlowScreens.months, {}, range)}
      query={query}
    >
      {({ data }) => (
        <Figure note={`em ${formatDay(range.to)}, com as contas já lançadas`}>
          {formatMoney(data.at(-1)?.balance ?? 0)}
        </Figure>
      )}
    </Card>
  );
}

export default function OutlookCards(): ReactNode {
  return (
    <>
      <OverdueCard />
      <CashCard />
    </>
  );
}

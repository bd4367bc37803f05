// Each card makes the call of the screen that it opens, so the two cannot differ.
import { useCan } from '@renderer/stores/access';
import { useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { Card, opening } from '@renderer/ui/charts/card';
import { Figure } from '@renderer/ui/charts/figure';
import { drafts } from '@shared/api/billing/drafts';
import { margins } from '@shared/api/billing/margins';
import {
  defaultPeriod,
  formatMonth,
  monthOf,
  monthRange,
  type Day,
  type Month,
} from '@shared/domain/calendar';
import { counted } from '@shared/domain/counts';
import { formatMoney } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import type { ReactNode } from 'react';
import { billingScreens } from '../screens';
import { BillableFigure, MarginFigure, RevenueFigure } from './figures';
import { marginScreens } from './screens';

function MonthCards({ month }: { month: Month }): ReactNode {
  const query = useQuery(margins.report, { query: { group: 'client', from: month, to: month } });
  const [seesCosts, seesAllHours] = [useCan('costs.show'), useCan(['costs.show', 'activities.all'])];
  const card = { query, more: opening(marginScreens.report, {}, monthRange(month)) };
  const when = formatMonth(month);
  return (
    <>
      <Card title={`Receita de ${when}`} {...card}>
        {({ totals }) => <RevenueFigure totals={totals} />}
      </Card>
      {seesCosts && (
        <Card title={`Margem de ${when}`} {...card}>
          {({ totals }) => <MarginFigure totals={totals} />}
        </Card>
      )}
      {seesAllHours && (
        <Card title={`Faturáveis em ${when}`} {...card}>
          {({ totals }) => <BillableFigure totals={totals} />}
        </Card>
      )}
    </>
  );
}

function RecurringCard(): ReactNode {
  const query = useQuery(margins.recurring, {});
  if (query.data?.data.length === 0) return null;
  return (
    <Card title="Receita recorrente" more={opening(marginScreens.recurring)} query={query}>
      {({ data, monthly }) => {
        const unpriced = data.filter(({ fee }) => fee === null).length;
        const note = `por mês, de ${counted(data.length, 'contrato', 'contratos')}`;
        return (
          <Figure note={unpriced > 0 ? `${note}; ${unpriced} sem preços` : note}>
            {formatMoney(monthly)}
          </Figure>
        );
      }}
    </Card>
  );
}

function UnbilledCard({ month }: { month: Month }): ReactNode {
  const query = useQuery(drafts.list, { query: { month } });
  return (
    <Card title="A faturar" more={opening(billingScreens.month, {}, monthRange(month))} query={query}>
      {({ data }) => {
        const blocked = data.filter(({ blockers }) => blockers.length > 0).length;
        const note = `líquido, até ${formatMonth(month)}`;
        return (
          <Figure
            note={
              blocked > 0 ? `${note}; ${counted(blocked, 'prévia bloqueada', 'prévias bloqueadas')}` : note
            }
          >
            {formatMoney(sumOf(data, ({ net }) => net))}
          </Figure>
        );
      }}
    </Card>
  );
}

/** None until billing is set up. */
export default function RevenueCards(): ReactNode {
  const today = useToday();
  const due = useQuery(drafts.nextMonth, {}).data?.month;
  if (!due) return null;
  const billedMonthOf = (day: Day): Month => (monthOf(day) > due ? monthOf(day) : due);
  return (
    <>
      <MonthCards month={billedMonthOf(defaultPeriod(today).from)} />
      <RecurringCard />
      <UnbilledCard month={billedMonthOf(today)} />
    </>
  );
}

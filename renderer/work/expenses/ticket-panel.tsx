import type { Slots } from '@renderer/routing/slots';
import { useQuery } from '@renderer/stores/queries';
import { RecordLink } from '@renderer/ui/links';
import { LIMITS } from '@shared/api/core/limits';
import { expenses } from '@shared/api/work/expenses';
import { formatDay } from '@shared/domain/calendar';
import { formatReais } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { SideList } from '../../support/tickets/side-list';
import { AddExpense, queryOf, type Owner } from './dialog';
import { expenseScreens } from './screens';

export default function TicketExpenses({ ticket }: Slots['ticket.panels']): ReactNode {
  const owner: Owner = { field: 'ticket_id', id: ticket.id };
  const query = useQuery(expenses.list, { query: { ...queryOf(owner), perPage: LIMITS.perPage } });
  const total = query.data?.totals?.amount;
  return (
    <SideList
      title={total ? `Despesas · ${formatReais(total)}` : 'Despesas'}
      empty="Nenhuma despesa"
      query={query}
      actions={<AddExpense owner={owner} />}
    >
      {({ id, description, date, amount }) => (
        <>
          <div>
            <RecordLink screen={expenseScreens.show} record={{ id, name: description }} />
            <small>{formatDay(date)}</small>
          </div>
          <span className="figures">{formatReais(amount)}</span>
        </>
      )}
    </SideList>
  );
}

import { useQuery } from '@renderer/stores/queries';
import type { List } from '@renderer/ui/list/use-list';
import { Notice, NoticeAction } from '@renderer/ui/states';
import type { QueryInput } from '@shared/api/core/endpoint';
import { transactions } from '@shared/api/finance/transactions';
import { counted } from '@shared/domain/counts';
import { formatMoney } from '@shared/domain/money';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './transactions.module.css';

type TransactionList = List<typeof transactions.list>;

function Total({ label, all, open }: { label: string; all: number; open: number }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd className="figures">
        {formatMoney(all)}
        <small>{formatMoney(open)} em aberto</small>
      </dd>
    </div>
  );
}

/** The totals of the whole filter, and beside them the children. */
export function Summary({ list, children }: { list: TransactionList; children: ReactNode }): ReactNode {
  if (!list.data) return null;
  const { receivable, payable, open_receivable, open_payable } = list.data.totals;
  return (
    <section className={classes.summary} aria-label="Totais">
      <dl>
        <Total label="Entradas" all={receivable} open={open_receivable} />
        <Total label="Saídas" all={payable} open={open_payable} />
        <Total label="Resultado" all={receivable - payable} open={open_receivable - open_payable} />
      </dl>
      {children}
    </section>
  );
}

/** A period must not hide what is late. */
export function OverdueNotice({ list }: { list: TransactionList }): ReactNode {
  const filters = list.filteredQuery as QueryInput<typeof transactions.list>;
  const applies = Boolean(list.period?.range) && filters?.status !== 'paid';
  const overdue = { ...filters, status: 'overdue', perPage: 1 } as const;
  const ever = { ...overdue, start_date: undefined, end_date: undefined };
  const all = useQuery(transactions.list, applies ? { query: ever } : null).data;
  const shown = useQuery(transactions.list, applies ? { query: overdue } : null).data;
  const hidden = applies && all && shown ? (all.total ?? 0) - (shown.total ?? 0) : 0;
  if (hidden <= 0) return null;

  function showAll(): void {
    list.setFilters({ status: 'overdue' });
    list.period?.set(null);
  }
  return (
    <Notice
      tone="warning"
      icon={IconAlertTriangle}
      action={<NoticeAction onClick={showAll}>Ver todas as vencidas</NoticeAction>}
    >
      Há {counted(hidden, 'transação vencida', 'transações vencidas')} fora deste período.
    </Notice>
  );
}

import { Group } from '@mantine/core';
import { useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { Figure } from '@renderer/ui/charts/figure';
import { DataTable } from '@renderer/ui/list/data-table';
import { listLink } from '@renderer/ui/list/list-link';
import { weekAround } from '@renderer/ui/list/periods';
import { Empty } from '@renderer/ui/states';
import { transactions } from '@shared/api/finance/transactions';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { TRANSACTION_COLUMNS } from '../transactions/columns';
import { transactionScreens } from '../transactions/screens';

const TITLE = 'Contas vencidas e desta semana';
const SHOWN = 5;

export default function DueCard(): ReactNode {
  const { to } = weekAround(useToday());
  const query = useQuery(transactions.list, { query: { status: 'unpaid', end_date: to, perPage: SHOWN } });
  const from = query.data?.data[0]?.due_date ?? to;
  const { list, show } = transactionScreens;
  return (
    <Card
      title={TITLE}
      size="full"
      query={query}
      more={{ screen: list, label: 'Ver todas', to: listLink(list, { status: 'unpaid' }, { from, to }) }}
    >
      {({ data, total, totals }) =>
        data.length === 0 ? (
          <Empty title="Nada vencido, nem vencendo até domingo" />
        ) : (
          <>
            <Group gap={48}>
              <Figure label="A receber">{formatMoney(totals.open_receivable)}</Figure>
              <Figure label="A pagar">{formatMoney(totals.open_payable)}</Figure>
              <Figure label="Transações">{total}</Figure>
            </Group>
            <DataTable label={TITLE} columns={Object.values(TRANSACTION_COLUMNS)} rows={data} show={show} />
          </>
        )
      }
    </Card>
  );
}

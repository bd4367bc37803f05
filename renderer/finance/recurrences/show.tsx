import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { SubList } from '@renderer/ui/record/sub-list';
import { useRecord } from '@renderer/ui/record/use-record';
import { recurrences } from '@shared/api/finance/recurrences';
import { transactions } from '@shared/api/finance/transactions';
import { formatDay } from '@shared/domain/calendar';
import { TRANSACTION_KINDS } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import { FREQUENCIES } from '@shared/domain/recurrence';
import type { ReactNode } from 'react';
import { TRANSACTION_COLUMNS } from '../transactions/columns';
import { transactionScreens } from '../transactions/screens';
import { recurrenceScreens } from './screens';

const { due, description, status, amount } = TRANSACTION_COLUMNS;

export default function RecurrenceShow(): ReactNode {
  const record = useRecord(recurrences, recurrenceScreens, {
    removeQuestion: 'Deseja remover esta recorrência, e as suas transações futuras que não têm baixa?',
    removedMessage: 'Recorrência Removida',
  });
  const recurrence = record.data;
  if (!recurrence) return <PendingRecord record={record} />;
  const { id, client, provider, ends_on } = recurrence;
  return (
    <RecordPage
      record={record}
      title={recurrence.description}
      subtitle={`${TRANSACTION_KINDS[recurrence.kind]} · ${FREQUENCIES[recurrence.frequency]}`}
      facts={
        <>
          <Fact label="Valor">{formatMoney(recurrence.amount)}</Fact>
          <Fact label="Primeiro vencimento">{formatDay(recurrence.starts_on)}</Fact>
          <Fact label="Repetir até">{ends_on ? formatDay(ends_on) : 'Sem fim'}</Fact>
          <Fact label="Conta">{recurrence.account.name}</Fact>
          <Fact label="Categoria">{recurrence.category?.name}</Fact>
          {client && <Fact label="Cliente">{client.name}</Fact>}
          {provider && <Fact label="Fornecedor">{provider.name}</Fact>}
        </>
      }
    >
      <SubList
        title="Transações"
        endpoint={transactions.list}
        input={{ query: { recurrence_id: id, sort: 'due_date:desc' } }}
        columns={[due, description, status, amount]}
        show={transactionScreens.show}
        empty="Cada transação é lançada três meses antes de vencer"
      />
    </RecordPage>
  );
}

import { formatMoment } from '@renderer/stores/clock';
import { ActiveBadge } from '@renderer/ui/badges';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { expenseTypes } from '@shared/api/work/expense-types';
import type { ReactNode } from 'react';
import { fareOf } from './fare';
import { expenseTypeScreens } from './screens';

export default function ExpenseTypeShow(): ReactNode {
  const record = useRecord(expenseTypes, expenseTypeScreens, { removedMessage: 'Tipo de Despesa Removido' });
  const type = record.data;
  if (!type) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={type.name}
      facts={
        <>
          <Fact label="Status">
            <ActiveBadge active={type.active} />
          </Fact>
          <Fact label="Tarifa">{fareOf(type)}</Fact>
          <Fact label="Última Alteração">{formatMoment(type.updated_at)}</Fact>
        </>
      }
    />
  );
}

import { formatMoment } from '@renderer/stores/clock';
import { ActiveBadge } from '@renderer/ui/badges';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { paymentMethods } from '@shared/api/catalog/payment-methods';
import type { ReactNode } from 'react';
import { paymentMethodScreens } from './screens';

export default function PaymentMethodShow(): ReactNode {
  const record = useRecord(paymentMethods, paymentMethodScreens, {
    removedMessage: 'Método de Pagamento Removido',
  });
  const method = record.data;
  if (!method) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={method.name}
      facts={
        <>
          <Fact label="Status">
            <ActiveBadge active={method.active} />
          </Fact>
          <Fact label="Criado em">{formatMoment(method.created_at)}</Fact>
        </>
      }
    />
  );
}

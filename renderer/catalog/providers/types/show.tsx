import { formatMoment } from '@renderer/stores/clock';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { providerTypes } from '@shared/api/catalog/provider-types';
import type { ReactNode } from 'react';
import { providerTypeScreens } from './screens';

export default function ProviderTypeShow(): ReactNode {
  const record = useRecord(providerTypes, providerTypeScreens, {
    removedMessage: 'Tipo de Fornecedor Removido',
  });
  if (!record.data) return <PendingRecord record={record} />;
  const { id, name, created_at } = record.data;
  return (
    <RecordPage
      record={record}
      title={name}
      facts={
        <>
          <Fact label="Código">{id}</Fact>
          <Fact label="Criado em">{formatMoment(created_at)}</Fact>
        </>
      }
    />
  );
}
